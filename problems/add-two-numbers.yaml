# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Add Two Numbers
aliases: [2]
difficulty: medium
topics: [linked-list, math]
statement: |
  The linked lists `l1` and `l2` each hold a whole number, one decimal digit to a node, with the units first. So 370 is `[0, 7, 3]`.
  Return their sum as a list of the same kind.

  No number has a leading zero, and neither may the sum: a list ends in 0 only if it is `[0]`.
constraints:
  - Each list has 1 to 100 nodes, with values from 0 to 9.
  - The last node of a list is not 0, unless it is the only one.
hints:
  - The numbers can have 100 digits, which no machine integer holds. How would you add them on paper?
  - The lists give you the digits in the very order in which you need them. What must you remember from one column to the next?
  - Add the two digits and the carry, write the units of that, and carry the tens. Go on while either list or the carry is left.
target: { time: n, memory: n }
editorial: |
  Turning the lists into integers, adding those and turning the sum back fails in most languages, since 64 bits hold only 18 digits or so.

  **The idea.** Add column by column, as on paper. The lists start at the units, so walk both together and keep a carry. A list that
  has run out counts as zeros.

  **Why it is right.** After k columns, the digits written and the carry, which is worth 10ᵏ, add up to the sum of the lowest k digits
  of the two numbers. A column totals at most 9 + 9 + 1, so the carry is 0 or 1. When both lists and the carry are used up, the digits
  written are the whole sum.

  **Cost.** O(max(m, n)) time, and no memory besides the result.

  **Usual mistakes.**
  - Dropping the last carry, as in 5 + 5.
  - Attaching the rest of the longer list as it is. A carry can run all through it, as in 999 + 1.
  - Going through a machine integer or a float.
approaches:
  column-by-column.ts: Adds one pair of digits at a time, with a carry. O(max(m, n)) time.
  big-integers.ts: Converts to integers of any size, and back. Short where the language has them, but it leaves the real work to the library.

function: addTwoNumbers
params:
  l1: { type: linked-list, length: 1..100, items: { type: int, range: 0..9 }, where: it.length === 1 || it.at(-1) > 0 }
  l2: { type: linked-list, length: 1..100, items: { type: int, range: 0..9 }, where: it.length === 1 || it.at(-1) > 0 }
returns: linked-list
loose: true

examples:
  - input: { l1: [8, 1, 6], l2: [7, 2] }
    output: [5, 4, 6]
    explanation: 618 + 27 = 645.
  - input: { l1: [4], l2: [6, 9] }
    output: [0, 0, 1]

reference: column-by-column.ts
expect:
  drops-last-carry.ts: wrong-answer
  through-a-float.ts: wrong-answer
