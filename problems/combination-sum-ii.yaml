# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Combination Sum II
aliases: [40]
difficulty: medium
topics: [array, backtracking]
statement: |
  Find every way to make `target` by adding up some of the `candidates`. Each entry can be used at most once, but the same
  number may be in the list several times.

  Return each way once, as the list of its numbers. Lists that differ only in order are the same way. The ways may come in
  any order, and so may the numbers within each.
constraints:
  - There are 1 to 100 candidates, each from 1 to 50.
  - 1 ≤ target ≤ 30.
hints:
  - Suppose that the candidates are a hundred 1s and the target is 30. How many ways are there, and how many would your search find?
  - Dropping repeats afterwards is too late. Sort the candidates, so that you can tell when a choice is one that you have just tried.
  - At each step, try each different number once, by its first copy after the last pick. Stop at the first number that is too large.
target: { time: 2^n, memory: n }
editorial: |
  The plain search takes or leaves each entry, and drops repeated ways with a set. With a hundred 1s and a target of 30 it
  finds the only way more than 10²⁵ times.

  **The idea.** Sort the candidates and build each way in rising order. When choosing the next number, try only the first of
  any equal entries on offer. The next step starts just after that entry, so it can still take the second copy.

  **Why it is right.** Each way has one rising order. Taking the earliest copy leaves available all that a later copy would, so
  skipping the later ones loses nothing. The branches of a step add different numbers, so no way is built twice.

  **Cost.** One call for each different selection whose sum is within the target. That is O(2ⁿ) in general, but under 30,000
  for a target of 30, and each call scans at most n entries. Memory is O(n) besides the answer.

  **Usual mistakes.**
  - Leaving the repeats to a set, which is right but far too slow.
  - Skipping an entry that equals its predecessor even when it is the first on offer, so that no number is used twice.
  - Recursing from the same index, which uses one entry twice.
approaches:
  skip-repeats.ts: Sorts, then tries each different number once at each step, so that each selection is built once.
  count-copies.ts: Counts each number, and chooses how many copies of it to take. About the same cost, with no sorting.
  set-of-ways.ts: Tries every choice of entries and drops the repeats with a set. Too slow when many entries are equal.

function: combinationSum2
params:
  candidates: { type: list, length: 1..100, items: { type: int, range: 1..50 } }
  target: { type: int, range: 1..30 }
returns: { type: list, items: { type: list, items: int } }
compare: unordered-deep
loose: true

examples:
  - input: { candidates: [3, 6, 3, 9, 4, 2], target: 9 }
    output: [[2, 3, 4], [3, 6], [9]]
    explanation: Either 3 can go with the 6, but that is one way. Three 3s would need a third entry.
  - input: { candidates: [4, 7], target: 8 }
    output: []

reference: skip-repeats.ts
expect:
  set-of-ways.ts: time-limit
  skips-every-copy.ts: wrong-answer
  reuses-entries.ts: wrong-answer
