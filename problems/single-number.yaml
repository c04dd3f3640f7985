# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Single Number
aliases: [136]
difficulty: easy
topics: [array, bit-manipulation]
statement: |
  One value occurs in `nums` just once. Each of the others occurs exactly twice. Return the one without a partner.

  Aim for linear time and constant extra memory, though that is not judged.
constraints:
  - nums has fewer than 30,000 values, each from −30,000 to 30,000.
  - Exactly one value occurs once, and all others occur twice.
hints:
  - A set solves it, but takes memory. Could the two copies of a value cancel each other instead?
  - Look at one binary digit of all the values. What do the pairs add to the number of ones there?
  - Exclusive or gives 0 for two equal values, and the order does not matter. Apply it to the whole array.
target: { time: n, memory: 1 }
editorial: |
  Counting each value's copies by a scan takes O(n²) time. Sorting takes O(n log n), and a set takes O(n) memory.

  **The idea.** Combine all the values with exclusive or, and return the result.

  **Why it is right.** Exclusive or can be done in any order and grouping, so imagine each pair side by side. `a ^ a` is 0, and
  `0 ^ b` is `b`, so the pairs vanish and the single value is left. It works bit by bit, so negative values need no care.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Comparing neighbours after sorting, and missing a single value that comes last.
  - Using 0 or −1 to mean "not found". Either may be the answer.
  - Indexing a table by the value, which may be negative.
approaches:
  exclusive-or.ts: Lets the pairs cancel under exclusive or. O(n) time and O(1) memory.
  toggle-set.ts: Adds a value to a set on first sight and removes it on the second. O(n) time and memory.

function: singleNumber
params:
  nums: { type: list, length: 1..29999, items: { type: int, range: -30000..30000 } }
returns: int
# The original lets a quadratic count of each value through, even in Python.
limits: { time: 5s }
loose: true

examples:
  - input: { nums: [7, -3, 5, 7, 5] }
    output: -3
  - input: { nums: [9, 0, 9] }
    output: 0

reference: exclusive-or.ts
expect:
  misses-the-last.ts: wrong-answer
  ignores-signs.ts: wrong-answer
