# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Three Sum
difficulty: medium
topics: [array, two-pointers, sorting]
statement: |
  Find every way to take values from three different positions of `nums` so that they add up to 0.

  Return the triples of values. Triples that hold the same three values count as one, and are listed once. The triples
  may come in any order, and so may the values within each.
hints:
  - Fix one value, and what is left is a search for two that add up to its negative.
  - In a sorted list, a pair with a given sum can be found by closing in from both ends.
  - Sorting also puts equal values side by side. Skip a first value that repeats the one before it, and after a match move past the copies of the second.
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
