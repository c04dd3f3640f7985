# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Equilibrium Point
difficulty: easy
topics: [array, prefix-sum]
statement: |
  A position in `arr` is an equilibrium point when the values before it add up to the same as the values after it.
  The value at the position counts on neither side, and a side with no values adds up to 0.

  Return the first equilibrium point, counting positions from 1, or -1 if there is none.
constraints:
  - arr has 1 to 100,000 values, each from −1,000 to 1,000.
hints:
  - Moving one step to the right changes each side's sum by a single value.
  - If you know the total and the sum on the left, you know the sum on the right.
  - Add up the whole list first. Then walk it with a running left sum, and compare that with total − left − value.
target: { time: n, memory: 1 }
editorial: |
  Adding up both sides at every position follows the definition, but takes O(n²) time: ten billion additions at full size.

  **The idea.** Neighbouring positions have nearly the same sides. Start with a left sum of 0 and a right sum of the whole list.
  At each position, take its value out of the right sum, compare the two, and then put the value into the left sum.

  **Why it is right.** At the moment of comparing, the left sum holds exactly the values that were passed, and the right sum
  those that are still to come. The positions are tried from left to right, so the first match is the first equilibrium point.

  **Cost.** Two passes, so O(n) time and O(1) memory. No sum is beyond ±10⁸.

  **Usual mistakes.**
  - Skipping the first and last positions. An empty side adds up to 0, and the other side may too.
  - Moving two pointers inwards and growing the lighter side. That needs positive values.
  - Returning the last match, or an index counted from 0.
approaches:
  running-sum.ts: Takes the total, then moves one value at a time from the right sum to the left. O(n) time and constant memory.
  two-tables.ts: Stores the sum before and the sum after every position. O(n) time and memory, and each table can be checked alone.
  sum-both-sides.ts: Adds up both sides afresh at every position. It is the definition word for word, but O(n²) time is too slow.

function: equilibriumPoint
params:
  arr: { type: list, length: 1..100000, items: { type: int, range: -1000..1000 } }
returns: int
stdin: [arr.length, arr]

examples:
  - input: { arr: [4, 2, 9, 1, 5] }
    output: 3
    explanation: 4 + 2 stands before the 9, and 1 + 5 after it.
  - input: { arr: [7] }
    output: 1
    explanation: Both sides are empty.
  - input: { arr: [3, -1, 6] }
    output: -1

reference: running-sum.ts
expect:
  sum-both-sides.ts: time-limit
  skips-the-ends.ts: wrong-answer
  grows-lighter-side.ts: wrong-answer
  last-point.ts: wrong-answer
