# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Plus One
aliases: [66]
difficulty: easy
topics: [array, math]
statement: |
  `digits` holds a whole number as it is written in decimal, one digit to an item, with the highest place first.

  Return the digits of the number that is 1 larger, in the same form.
constraints:
  - There are 1 to 100 digits, each from 0 to 9.
  - The first digit is not 0, unless it is the only one.
hints:
  - A hundred digits do not fit in any ordinary number. How would you add 1 on paper?
  - Only a 9 passes a carry on to its left.
  - From the right, turn each 9 into 0 until you find a digit that you can raise. If there is none, put a 1 in front.
target: { time: n, memory: 1 }
editorial: |
  Turning the digits into a number, adding 1 and turning it back works only with integers of unlimited size. A 64-bit integer
  is sure to hold just 18 digits, and a JavaScript number 15.

  **The idea.** Add as on paper, from the right. A 9 becomes 0 and carries. The first digit that is not 9 goes up by 1, and the
  work is done. If every digit was 9, put a 1 in front of the zeros.

  **Why it is right.** A run of k nines at the end is worth 10ᵏ − 1. Adding 1 makes 10ᵏ: k zeros, and 1 more in the place to their
  left. That place holds at most 8, so the carry ends there.

  **Cost.** O(n) time. The memory is O(1), unless the result needs a longer array.

  **Usual mistakes.**
  - Going through a built-in number, which overflows or rounds.
  - Carrying only once.
  - Losing the last carry when every digit is 9.
approaches:
  carry.ts: Turns the last nines into zeros and raises the digit before them. O(n) time, in place.
  big-integer.ts: Goes through an integer of unlimited size. Short, but it leaves the work to the language.

function: plusOne
params:
  digits:
    type: list
    length: 1..100
    items: { type: int, range: 0..9 }
    where: it.length === 1 || it[0] !== 0
returns: { type: list, items: int }
loose: true

examples:
  - input: { digits: [9, 4, 9, 9] }
    output: [9, 5, 0, 0]
  - input: { digits: [9, 9, 9] }
    output: [1, 0, 0, 0]
  - input: { digits: [7, 0] }
    output: [7, 1]

reference: carry.ts
expect:
  through-a-number.ts: wrong-answer
  loses-last-carry.ts: wrong-answer
  clears-every-nine.ts: wrong-answer
