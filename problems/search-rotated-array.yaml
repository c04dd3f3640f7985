# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Search in Rotated Sorted Array
aliases: [search-in-rotated-sorted-array, 33]
difficulty: medium
topics: [array, binary-search]
statement: |
  A list of different integers was sorted in rising order. Then some of its first values, perhaps none, were moved to
  its end in the same order. The result is `nums`: for example, `[1, 3, 5, 8]` may have become `[5, 8, 1, 3]`.

  Return the index of `target` in `nums`, counted from 0, or -1 if it is not there.

  Aim for O(log n) time. A list this short cannot make a scan too slow, so that does not affect the verdict.
constraints:
  - There are 1 to 5,000 values, all different, and they are a rotation of a rising list.
  - The values and the target are from −10,000 to 10,000.
hints:
  - Cut the list anywhere. What can you say about the order of the two parts?
  - At least one part is sorted, and comparing its two ends tells you which.
  - The ends of the sorted part also tell you whether the target can be in it. If it cannot, go on in the other part.
target: { time: log n, memory: 1 }
editorial: |
  Looking at every value takes O(n) time. A plain binary search is faster, but goes astray at the place where the values drop.

  **The idea.** There is at most one drop, so at least one half of any range is sorted. The two ends of a sorted half tell
  whether the target can be in it, and that is all a binary search needs in order to discard a half.

  **Why it is right.** Keep a range `low..high` that holds the target if the list does. If `nums[low] <= nums[middle]`, the left
  half has no drop, and otherwise the right half has none. The sorted half holds all the values of the range that lie between
  its ends, and no others. So if the target lies between them it can only be there, and if not it can only be in the other half.

  **Cost.** O(log n) time and O(1) memory.

  **Usual mistakes.**
  - Testing `nums[low] < nums[middle]`. When the two are the same place, the left half is a single value, which is sorted.
  - Leaving out an end of the sorted half when asking whether the target lies in it.
  - Assuming that there is a drop. The list may not have been rotated at all.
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
loose: true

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
