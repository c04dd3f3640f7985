# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Kth Largest Element in a Stream
aliases: [703]
difficulty: easy
topics: [design, heap]
statement: |
  Write a class `KthLargest` that follows a growing collection of numbers.

  - The constructor takes `k`, and the numbers `nums` that the collection starts with.
  - `add(val)` puts `val` in the collection. It returns the number that is then in place `k`, counted from 1, in order from
    largest to smallest. A number that occurs several times takes up that many places.
constraints:
  - nums has 0 to 10,000 numbers.
  - k is from 1 to one more than the length of nums, so add always has an answer.
  - Each number is from −10,000 to 10,000.
  - There are 1 to 10,000 calls of add.
hints:
  - Numbers never leave. Can one that has dropped below place `k` ever be the answer again?
  - Keep only the `k` largest. Which of them is the answer, and which does a new number push out?
  - Use a min-heap. Push each number, pop if there are more than `k`, and return the top.
target: { time: n log k, memory: k }
editorial: |
  Sorting after each call takes O(n log n) time a call. Inserting into a sorted list brings that down to O(n), but both keep
  numbers that can no longer matter.

  **The idea.** Keep only the `k` largest numbers, in a min-heap. Its top is the smallest of them, which is both the answer and the
  one to drop when there are too many.

  **Why it is right.** A number is dropped only when `k` others are at least as large. Those can be replaced only by numbers that
  are no smaller, so the dropped one is never needed again.

  **Cost.** O(log k) time for each number, whether it comes from `nums` or from `add`, and O(k) memory.

  **Usual mistakes.**
  - Assuming that the heap starts full. `nums` may have only `k − 1` numbers, and then the first call must drop nothing.
  - Trimming the heap by just one number after loading all of `nums`.
  - Using a set, which counts a repeated number once.
approaches:
  min-heap.ts: Keeps the k largest numbers in a min-heap. O(log k) a call.
  sorted-list.ts: Bisects a sorted list and inserts there. O(n) a call for moving the rest along, but with a very small constant.

class: KthLargest
constructor:
  params:
    k: { type: int, range: 1..nums.length + 1 }
    nums: { type: list, length: 0..10000, items: { type: int, range: -10000..10000 } }
methods:
  add:
    params:
      val: { type: int, range: -10000..10000 }
    returns: int
calls: 1..10000
# Sorting again on every call is an accepted method, and takes over 3 s in JavaScript.
limits: { time: 8s }
loose: true

examples:
  - input: { calls: [[KthLargest, 2, [6, 1, 9]], [add, 4], [add, 7], [add, 9]] }
    output: [null, 6, 7, 9]
    explanation: In the end the two 9s take the first two places.
  - input: { calls: [[KthLargest, 1, []], [add, -5], [add, -8]] }
    output: [null, -5, -5]

reference: min-heap.ts
expect:
  assumes-full.ts: wrong-answer
  skips-repeats.ts: wrong-answer
