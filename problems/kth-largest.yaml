# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Kth Largest Element in an Array
difficulty: medium
topics: [array, heap, sorting]
statement: |
  Return the value that would stand in place `k`, counted from 1, if `nums` were sorted from largest to smallest. A value
  that occurs several times takes up that many places.

  Sorting solves it. Can you do with less work?
hints:
  - You need not know the order of the values above the answer, or of those below it.
  - Keep only the k largest values seen so far. Which of them must be quick to reach?
  - Use a min-heap of size k. Or split the values round a random pivot and go on in one side only, setting aside those equal to the pivot.
approaches:
  min-heap.ts: Keeps the k largest values so far in a min-heap. O(n log k) whatever the input, and it works on a stream.
  quickselect.ts: Splits round a random pivot into larger, equal and smaller, and goes on in one part. O(n) on average.
  counting.ts: Counts each value, then walks down from the largest. O(n + range), so it suits only a narrow range like this one.
  fixed-pivot.ts: Quickselect round the first value. As fast on random input, but O(n²) when the values are sorted or equal, which is too slow.

function: findKthLargest
params:
  nums:
    type: list
    length: 1..100000
    items: { type: int, range: -10000..10000 }
  k: { type: int, range: 1..nums.length }
returns: int
stdin: [nums.length k, nums]

examples:
  - input: { nums: [4, 9, 1, 7, 3], k: 2 }
    output: 7
  - input: { nums: [8, 2, 5, 8, 6], k: 5 }
    output: 2

reference: min-heap.ts
expect:
  fixed-pivot.ts: time-limit
  sorts-as-text.ts: wrong-answer
  skips-repeats.ts: wrong-answer
