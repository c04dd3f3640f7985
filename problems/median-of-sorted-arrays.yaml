# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Median of Two Sorted Arrays
aliases: [median-of-two-sorted-arrays, 4]
difficulty: hard
topics: [array, binary-search]
statement: |
  `nums1` and `nums2` are each in non-decreasing order. One of them may be empty, but not both.

  Return the median of all their values together: the middle one in sorted order or, if their number is even, the mean
  of the two in the middle.

  Aim for O(log(m + n)) time, where m and n are the two lengths. Lists this short cannot make merging too slow, so that does not
  affect the verdict.
constraints:
  - Each list has 0 to 1,000 values in non-decreasing order, and together they have at least one.
  - Values are from −10⁶ to 10⁶.
hints:
  - The median splits all the values into a lower and an upper half. The lower half is a prefix of each list.
  - Choose how many values the first list gives to the lower half, and the second list's share follows.
  - A split is right when no value on its left exceeds one on its right. Find it by binary search over the shorter list.
target: { time: log n, memory: 1 }
editorial: |
  Merging the two lists as far as the middle finds the median in O(m + n) time.

  **The idea.** The lower half of all the values is a prefix of one list together with a prefix of the other. Its size is known,
  so choosing where to cut the first list also fixes the cut in the second. Find the right cut by binary search.

  **Why it is right.** A pair of cuts is right when no value before them exceeds a value after them. If the value after the
  first list's cut is smaller than the value before the second's, the first list has given too few. Moving its cut to the right
  raises the one value and lowers the other, so all the cuts that give too few come first. Take the earliest that does not. The
  cut before it gave too few, which says that the first list's last lower value is below the second list's first upper one, so
  the other condition holds as well. With an odd total, the lower half is the smaller one, and the
  median is the least value after the cuts. With an even one, it is the
  mean of that and the greatest value before them.

  **Cost.** O(log min(m, n)) time and O(1) memory.

  **Usual mistakes.**
  - Searching the longer list, so that the other cut can fall outside its list.
  - Reading past an end. Treat what lies before a list as −∞, and what lies after it as +∞.
  - Taking the mean with integer division.
approaches:
  split.ts: Searches the shorter list for the cut that splits all the values in half. O(log min(m, n)), with care needed at the ends.
  discard-halves.ts: Finds the value of a given rank by discarding half that many values at each step. O(log(m + n)), and it works for any rank.
  sort-all.ts: Sorts all the values. Lists this short cannot make that too slow, but an interviewer will not take it.

function: findMedianSortedArrays
params:
  nums1:
    type: list
    length: 0..1000
    sorted: true
    items: { type: int, range: -1000000..1000000 }
  nums2:
    type: list
    length: 0..1000
    sorted: true
    items: { type: int, range: -1000000..1000000 }
where: nums1.length + nums2.length >= 1
returns: float
compare: { tolerance: 1e-8 }
stdin: [nums1.length nums2.length, nums1, nums2]

examples:
  - input: { nums1: [2, 9], nums2: [4] }
    output: 4
  - input: { nums1: [1, 6, 8], nums2: [3] }
    output: 4.5
    explanation: Together they are 1, 3, 6 and 8, and the mean of 3 and 6 is 4.5.

reference: split.ts
expect:
  mean-of-medians.ts: wrong-answer
  zero-ends-list.ts: wrong-answer
  sorts-as-text.ts: wrong-answer
