# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Binary Search
aliases: [704]
difficulty: easy
topics: [array, binary-search]
statement: |
  `nums` holds different integers in rising order. Return the index of `target` in it, counted from 0, or -1 if it is not there.

  Aim for O(log n) time. A list this short cannot make a scan too slow, so that does not affect the verdict.
constraints:
  - There are 1 to 10,000 values, in strictly rising order.
  - The values and the target lie strictly between −10,000 and 10,000.
hints:
  - Compare the target with any one value. What does the result say about the values on either side of it?
  - Which value should you compare with, so that either result rules out as much as possible?
  - Keep the first and last index at which the target could be. Test the middle, move one of them past it, and stop when they cross.
target: { time: log n, memory: 1 }
editorial: |
  Looking at every value takes O(n) time, and makes no use of the order.

  **The idea.** If a value is smaller than the target, so are all before it. If it is larger, so are all after it. One comparison
  with the middle value therefore either finds the target or rules out half of the list.

  **Why it is right.** Keep a range `low..high`, both ends included, that holds the target if the list does. Each step removes the
  middle and the values on its wrong side, none of which is the target. The range shrinks every time, and if it becomes empty the
  target is not in the list.

  **Cost.** O(log n) time, which is at most 14 steps here, and O(1) memory.

  **Usual mistakes.**
  - Looping while `low < high` when both ends are included, which leaves the last candidate untested.
  - Setting `low` to the middle instead of past it, so that a range of two never shrinks.
  - Returning the place where the target would be without checking that it is there.
approaches:
  halve-range.ts: Compares with the middle value and keeps one half. O(log n) time and O(1) memory.
  lower-bound.ts: Finds the first value that is not below the target, and tests for equality once at the end. The same cost, and it also tells where a missing value belongs.

function: search
params:
  nums: { type: list, length: 1..10000, sorted: true, distinct: true, items: { type: int, range: -9999..9999 } }
  target: { type: int, range: -9999..9999 }
returns: int
loose: true

examples:
  - input: { nums: [-8, -3, 4, 10, 21], target: 10 }
    output: 3
  - input: { nums: [-8, -3, 4, 10, 21], target: 7 }
    output: -1

reference: halve-range.ts
expect:
  skips-last-candidate.ts: wrong-answer
  returns-insertion-point.ts: wrong-answer
  never-tests-the-first.ts: wrong-answer
