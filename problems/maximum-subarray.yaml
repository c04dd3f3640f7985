# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Maximum Subarray
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  A subarray is a run of one or more neighbouring values of `nums`. Return the largest sum that a subarray has.
hints:
  - For each position, think only about the best subarray that ends there.
  - That subarray either extends the best one that ends a step earlier, or starts afresh. When is it better to start afresh?
  - Keep the best sum ending here and the best seen anywhere. Every value may be negative, so do not start the second at 0.
approaches:
  best-ending-here.ts: Extends the current run or starts again, whichever is more (Kadane's algorithm). O(n) time and constant memory.
  divide-and-conquer.ts: Combines the total, best prefix, best suffix and best run of two halves. O(n) time and more code, but it is what a segment tree would store.
  every-subarray.ts: Adds up every subarray. O(n³) time is far too slow.

function: maxSubArray
params:
  nums: { type: list, length: 1..100000, items: { type: int, range: -10000..10000 } }
returns: int
stdin: [nums.length, nums]

examples:
  - input: { nums: [2, -5, 4, -1, 3, -6, 1] }
    output: 6
    explanation: The best run is 4, -1, 3.
  - input: { nums: [-7, -3, -9] }
    output: -3
  - input: { nums: [8] }
    output: 8

reference: best-ending-here.ts
expect:
  every-subarray.ts: time-limit
  allows-empty.ts: wrong-answer
  restarts-at-negatives.ts: wrong-answer
  trims-the-ends.ts: wrong-answer
