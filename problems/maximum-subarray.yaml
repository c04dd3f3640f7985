# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Maximum Subarray
aliases: [53]
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  A subarray is a run of one or more neighbouring values of `nums`. Return the largest sum that a subarray has.
constraints:
  - nums has 1 to 100,000 values, each from −10,000 to 10,000.
hints:
  - For each position, think only about the best subarray that ends there.
  - That subarray either extends the best one that ends a step earlier, or starts afresh. When is it better to start afresh?
  - Keep the best sum ending here and the best seen anywhere. Every value may be negative, so do not start the second at 0.
target: { time: n, memory: 1 }
editorial: |
  There are about n² / 2 subarrays. Even with a running sum for each start, trying them all takes five billion steps.

  **The idea.** Group the subarrays by where they end, and keep only the best sum for the current end. To move one place to the
  right, add the new value to that sum, or to nothing if that sum is negative. This is Kadane's algorithm.

  **Why it is right.** A subarray that ends at `i` is `nums[i]` alone, or `nums[i]` after a subarray that ends at `i − 1`. Of
  the second kind, only the best can matter, and it beats the first kind just when its earlier part is positive. The best
  subarray of all ends somewhere, so it is the largest of these sums.

  **Cost.** O(n) time and O(1) memory. No sum passes 10⁹, so 32 bits are enough.

  **Usual mistakes.**
  - Starting the best sum at 0. If every value is negative, so is the answer.
  - Starting afresh at each negative value. A dip is worth crossing as long as the sum so far stays positive.
  - Returning the best sum at the last position instead of the best at any.
approaches:
  best-ending-here.ts: Extends the current run or starts again, whichever is more (Kadane's algorithm). O(n) time and constant memory.
  divide-and-conquer.ts: Combines the total, best prefix, best suffix and best run of two halves. O(n) time and more code, but it is what a segment tree would store.
  every-subarray.ts: Adds up every subarray. O(n³) time is far too slow.

function: maxSubArray
params:
  nums: { type: list, length: 1..100000, items: { type: int, range: -10000..10000 } }
returns: int
stdin: [nums.length, nums]
loose: true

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
