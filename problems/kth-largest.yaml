# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Kth Largest Element in an Array
aliases: [kth-largest-element-in-an-array, 215]
difficulty: medium
topics: [array, heap, sorting]
statement: |
  Return the value that would stand in place `k`, counted from 1, if `nums` were sorted from largest to smallest. A value
  that occurs several times takes up that many places.

  Sorting solves it. Can you do with less work?
constraints:
  - nums has 1 to 100,000 values, each from −10,000 to 10,000.
  - k is from 1 to the number of values.
hints:
  - You need not know the order of the values above the answer, or of those below it.
  - Keep only the k largest values seen so far. Which of them must be quick to reach?
  - Use a min-heap of size k. Or split the values round a random pivot and go on in one side only, setting aside those equal to the pivot.
target: { time: n log k, memory: k }
editorial: |
  Sorting and reading off place `k` takes O(n log n) time. It puts every value in order, though only one place is asked for.

  **The idea.** Go through the values and keep just the `k` largest so far. A new value matters only if it beats the smallest of
  those, and then it takes that one's place. A min-heap has its smallest value on top, and replaces it in O(log k) time.

  **Why it is right.** A value is dropped only when `k` others are at least as large, so the `k` largest never need it. At the end
  the heap holds the `k` largest of all, and the smallest of them is the answer.

  **Cost.** O(n log k) time and O(k) memory. Quickselect takes O(n) time on average: split the values into those above, equal to
  and below a random pivot, and go on only in the part that holds place `k`.

  **Usual mistakes.**
  - Removing repeats. Each copy takes up a place.
  - Quickselect with a fixed pivot, or with no part for equal values. Sorted or equal values then take O(n²) time.
  - Calling JavaScript's `sort` with no comparison, which orders numbers as text.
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
loose: true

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
