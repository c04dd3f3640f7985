# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Consecutive Sequence
aliases: [128]
difficulty: medium
topics: [array, hash-table]
statement: |
  A run is a set of integers that follow one another without a gap, such as 4, 5 and 6. Return the length of the longest run
  whose members all occur in `nums`, wherever they stand.

  Aim for linear time. That is not judged strictly: sorting passes too.
constraints:
  - There are 0 to 100,000 values, each between −10⁹ and 10⁹. They may repeat.
hints:
  - With the values in a hash set, you can follow a run upwards from any of them. Why is that still slow?
  - A long run is walked again from each of its members. Only one of those walks matters.
  - Start only from values `v` for which `v − 1` is missing, and take them from the set, so that copies do not start again.
target: { time: n, memory: n }
editorial: |
  Put the values in a hash set, and count upwards from each for as long as the next number is there. That takes O(n²) time on
  one long run, since it is walked from every member. Sorting avoids that, in O(n log n).

  **The idea.** Walk each run only from its lowest member, which is known by the absence of the number below it.

  **Why it is right.** Every run that cannot be extended has exactly one such member, and the walk from it finds the whole run.

  **Cost.** The loops are nested, but runs do not overlap, so all walks together visit each value once. O(n) time and memory.

  **Usual mistakes.**
  - Looping over the list rather than the set. Each copy of a run's lowest member then walks it again, which is O(n²).
  - After sorting, letting a repeated value end the run, or add to it.
  - Returning 1 for an empty list.
approaches:
  run-starts.ts: Walks each run once, from its lowest member. O(n) time and memory.
  sort.ts: Sorts, and counts the steps of exactly one. O(n log n) time, with no hashing.

function: longestConsecutive
params:
  nums: { type: list, length: 0..100000, items: { type: int, range: -10**9..10**9 } }
returns: int
loose: true

examples:
  - input: { nums: [12, -1, 30, 1, 11, 0, 1] }
    output: 3
    explanation: The run is −1, 0, 1. The second 1 adds nothing.
  - input: { nums: [] }
    output: 0

reference: run-starts.ts
expect:
  repeat-ends-run.ts: wrong-answer
  sorts-as-text.ts: wrong-answer
  forgets-last-run.ts: wrong-answer
