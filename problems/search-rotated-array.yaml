# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Search in Rotated Sorted Array
difficulty: medium
topics: [array, binary-search]
statement: |
  A list of different integers was sorted in rising order. Then some of its first values, perhaps none, were moved to
  its end in the same order. The result is `nums`: for example, `[1, 3, 5, 8]` may have become `[5, 8, 1, 3]`.

  Return the index of `target` in `nums`, counted from 0, or -1 if it is not there. Aim for O(log n) time.
hints:
  - Cut the list anywhere. What can you say about the order of the two parts?
  - At least one part is sorted, and comparing its two ends tells you which.
  - The ends of the sorted part also tell you whether the target can be in it. If it cannot, go on in the other part.
approaches:
  sorted-half.ts: One binary search, which asks at each step whether the target lies in the half that is sorted. O(log n), with comparisons that are easy to get wrong.
  find-rotation.ts: Finds the smallest value, then searches as if the list began there. Two plain binary searches, O(log n).
  scan.ts: Looks at every value. A list this short cannot make O(n) too slow, but an interviewer will not take it.

function: search
params:
  nums:
    type: list
    length: 1..5000
    distinct: true
    items: { type: int, range: -10000..10000 }
  target: { type: int, range: -10000..10000 }
returns: int
stdin: [nums.length target, nums]

examples:
  - input: { nums: [12, 15, 20, 2, 5, 9], target: 5 }
    output: 4
  - input: { nums: [12, 15, 20, 2, 5, 9], target: 10 }
    output: -1

reference: sorted-half.ts
expect:
  ignores-rotation.ts: wrong-answer
  strict-left-half.ts: wrong-answer
  assumes-a-drop.ts: wrong-answer
