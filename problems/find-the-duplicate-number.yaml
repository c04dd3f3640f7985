# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Find the Duplicate Number
aliases: [287]
difficulty: medium
topics: [array, two-pointers, linked-list]
statement: |
  `nums` holds n + 1 integers, each from 1 to n, so some value must repeat. Exactly one value does, though it may appear more than
  twice. Return it.

  Leave `nums` unchanged, and use only constant extra memory. Neither of these is judged.
constraints:
  - 1 ≤ n ≤ 100,000, and there are n + 1 values, each from 1 to n.
  - One value appears at least twice, and no other appears more than once.
hints:
  - Every value is also an index of the list. What happens if you start at index 0, and keep going to the index that you find there?
  - The walk must end in a cycle, and no value leads back to index 0. What is special about the place where it enters the cycle?
  - Find a meeting point with a slow and a fast pointer. Then walk from there and from index 0 at the same speed, and they meet at the entrance.
target: { time: n log n, memory: 1 }
editorial: |
  Comparing all pairs takes O(n²) time. A set takes O(n) memory, and sorting changes the list.

  **The idea.** Read the list as a linked list in which index `i` leads to index `nums[i]`. The walk from index 0 goes on for ever, so
  it runs into a cycle. No value is 0, so the walk starts outside that cycle. Its entrance is thus reached from two different indices, one
  outside and one inside, which means that it is the repeated value. Floyd's method finds it with two pointers.

  **Why it is right.** Let a slow pointer take one step for every two of a fast one. They meet after some number k of slow steps,
  when the fast one is k steps ahead, so k is a whole number of laps. Now start a third pointer at index 0, and move it in step
  with the slow one. The slow one stays a whole number of laps ahead, so the two coincide just when the third enters the cycle.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Subtracting 1 + 2 + … + n from the sum, or using XOR. The value may appear many times, and others not at all.
  - Returning the first meeting point, which can be anywhere on the cycle.
  - Starting the third pointer one step out from where the other two started.
approaches:
  cycle-entrance.ts: Follows the values as links, and finds where the walk enters its cycle. O(n) time and O(1) memory.
  bisect-values.ts: Finds the least v for which more than v values are at most v. O(n log n) time and O(1) memory, and easier to discover.

function: findDuplicate
params:
  length: { type: int, range: 2..100001, pass: false }
  nums: { type: list, length: length, items: { type: int, range: 1..length - 1 } }
returns: int
loose: true

examples:
  - input: { nums: [5, 2, 4, 1, 4, 3] }
    output: 4
  - input: { nums: [2, 4, 2, 2, 1] }
    output: 2

reference: cycle-entrance.ts
expect:
  subtracts-the-sum.ts: wrong-answer
  returns-meeting-point.ts: wrong-answer
