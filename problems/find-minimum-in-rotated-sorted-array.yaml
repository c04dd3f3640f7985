# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Find Minimum in Rotated Sorted Array
aliases: [153]
difficulty: medium
topics: [array, binary-search]
statement: |
  A list of different integers was sorted in rising order. Then some of its first values, perhaps none, were moved to its end
  in the same order. The result is `nums`: for example, `[2, 6, 7, 9]` may have become `[7, 9, 2, 6]`. Return its smallest value.

  Aim for O(log n) time. A list this short cannot make a scan too slow, so that does not affect the verdict.
constraints:
  - There are 1 to 5,000 values, all different, and they are a rotation of a rising list.
  - Values are from −5,000 to 5,000.
hints:
  - The list is made of at most two rising runs. Where in them is the smallest value?
  - Given any one value, which comparison tells you which of the runs it is in?
  - Bisect. If the middle value is greater than the last one, the smallest lies after the middle. Otherwise it is the middle or before it.
target: { time: log n, memory: 1 }
editorial: |
  Looking at every value takes O(n) time.

  **The idea.** The list is a run of high values, which may be empty, and then a run of low values that starts with the smallest.
  The high values are exactly those greater than the last value of the list. So one comparison tells which run a place is in,
  and a binary search finds where the second run starts.

  **Why it is right.** Keep a range `low..high` that holds the smallest value, so that `high` is always in the low run. If the
  middle value is greater than `nums[high]`, it is in the high run, and the smallest comes after it. Otherwise it is in the low
  run, and the smallest is the middle or comes before it. The range shrinks every time, and its last place is the answer.

  **Cost.** O(log n) time and O(1) memory.

  **Usual mistakes.**
  - Comparing with the range's first value instead of its last, which goes wrong once the range has no drop in it.
  - Setting `high` below the middle, although the middle may be the smallest.
  - Returning the index instead of the value.
approaches:
  compare-with-last.ts: Bisects, and compares the middle value with the last of the range. O(log n) time and O(1) memory.
  scan.ts: Looks at every value. A list this short cannot make O(n) too slow, but an interviewer will not take it.

function: findMin
params:
  nums: { type: list, length: 1..5000, distinct: true, items: { type: int, range: -5000..5000 } }
returns: int
loose: true

examples:
  - input: { nums: [14, 20, 31, -6, 8] }
    output: -6
  - input: { nums: [5, 9, 40] }
    output: 5
    explanation: No values were moved.

reference: compare-with-last.ts
expect:
  compares-with-first.ts: wrong-answer
  drops-the-middle.ts: wrong-answer
