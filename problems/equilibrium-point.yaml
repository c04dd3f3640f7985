# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Equilibrium Point
difficulty: easy
topics: [array, prefix-sum]
statement: |
  A position in `arr` is an equilibrium point when the values before it add up to the same as the values after it.
  The value at the position counts on neither side, and a side with no values adds up to 0.

  Return the first equilibrium point, counting positions from 1, or -1 if there is none.
hints:
  - Moving one step to the right changes each side's sum by a single value.
  - If you know the total and the sum on the left, you know the sum on the right.
  - Add up the whole list first. Then walk it with a running left sum, and compare that with total − left − value.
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
