# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Three Sum
aliases: [3sum, 15]
difficulty: medium
topics: [array, two-pointers, sorting]
statement: |
  Find every way to take values from three different positions of `nums` so that they add up to 0.

  Return the triples of values. Triples that hold the same three values count as one, and are listed once. The triples
  may come in any order, and so may the values within each.
constraints:
  - There are 3 to 3,000 values, each between −10⁵ and 10⁵.
hints:
  - Fix one value, and what is left is a search for two that add up to its negative.
  - In a sorted list, a pair with a given sum can be found by closing in from both ends.
  - Sorting also puts equal values side by side. Skip a first value that repeats the one before it, and after a match move past the copies of the second.
target: { time: n^2, memory: n }
editorial: |
  Trying every three positions takes O(n³) time, and still leaves the repeated triples to be removed.

  **The idea.** Sort the list, and let each value in turn be the least of the triple. The other two lie to its right, and
  can be found by closing in from both ends: if the sum is too small move the left end, and if it is too large move the right.

  **Why it is right.** If the sum is too small, the left value falls short even with the largest partner that remains, so it
  can be dropped. Likewise the right value when the sum is too large. So no triple is missed. None is listed twice, because
  equal values are side by side: we skip a least value that repeats the one before it, and move past the copies of the middle
  value. Those two settle the third.

  **Cost.** A linear scan for each value, so O(n²) time. The only memory beyond the answer is the sort's.

  **Usual mistakes.**
  - Removing repeated values first, or skipping a value that equals the next one. Either loses −1, −1, 2.
  - Stopping at the first match for a least value. It may have many.
  - Removing repeated triples by searching the answer so far, which is slow when there are thousands.
  - Calling `sort()` with no comparison in JavaScript, which sorts numbers as text.
approaches:
  two-pointers.ts: Sorts, fixes the least value and closes in on the other two. O(n²) time, with no memory beyond the sorted copy and the answer.
  count-values.ts: Counts each value, then looks up the third for each pair of different ones. O(d²) time for d different values, so it gains when many repeat.
  every-triple.ts: Tries every three positions and drops repeats with a map. O(n³) time is too slow.

function: threeSum
params:
  nums: { type: list, length: 3..3000, items: { type: int, range: -100000..100000 } }
returns: { type: list, items: { type: list, items: int } }
stdin: [nums.length, nums]
compare: unordered-deep
loose: true

examples:
  - input: { nums: [4, -2, 0, -2, 2, -4] }
    output: [[-4, 0, 4], [-2, -2, 4], [-2, 0, 2]]
  - input: { nums: [3, -6, 5] }
    output: []
    explanation: The 3 cannot be used twice.
  - input: { nums: [0, 0, 0, 0] }
    output: [[0, 0, 0]]

reference: two-pointers.ts
expect:
  every-triple.ts: time-limit
  keeps-repeats.ts: wrong-answer
  drops-equal-values.ts: wrong-answer
  one-triple-each.ts: wrong-answer
