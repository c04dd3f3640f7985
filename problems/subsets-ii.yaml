# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Subsets II
aliases: [90]
difficulty: medium
topics: [array, backtracking]
statement: |
  `nums` may hold the same number several times. Return each of its subsets once, the empty one included. Two subsets are
  the same if they hold the same numbers, each the same number of times.

  The subsets may come in any order, and so may the numbers within each.
constraints:
  - There are 1 to 10 numbers, each from −10 to 10.
hints:
  - List the subsets of [4, 4] by taking or leaving each number. Where does the repeat come from?
  - It matters how many copies of a number you take, but not which. Sorting puts the copies side by side.
  - When you choose the next number from some index on, skip any that equals the one before it, unless it is the first on offer.
target: { time: n 2^n, memory: n }
editorial: |
  You can list all 2ⁿ choices of positions, sort each, and drop the repeats with a set. That is right, but ten equal numbers
  then cost 1,024 choices for 11 subsets.

  **The idea.** Never make a repeat. Sort the numbers, and grow a subset by choosing its next number from those after the last
  one chosen. Among equal numbers on offer, try only the first.

  **Why it is right.** A subset has one sorted form. The search builds that form by always taking the earliest copy that is
  left, which leaves the most numbers available, so no subset is lost. Two branches of one step add different numbers at the
  same place, so no subset is built twice.

  **Cost.** O(n) for each subset returned, so O(n · 2ⁿ) at worst, and O(n) memory besides the answer.

  **Usual mistakes.**
  - Skipping equal neighbours without sorting first.
  - Skipping every number that equals its predecessor, even the first on offer. That loses [4, 4].
  - Dropping repeats with a set of unsorted lists, to which [4, 1] and [1, 4] look different.
approaches:
  skip-repeats.ts: Sorts, then tries each different number once at each step. O(n) for each subset returned.
  count-copies.ts: Counts each number, and extends every subset so far with none, one, two or more copies of it. The same cost, with no sorting.

function: subsetsWithDup
params:
  nums: { type: list, length: 1..10, items: { type: int, range: -10..10 } }
returns: { type: list, items: { type: list, items: int } }
compare: unordered-deep
loose: true

examples:
  - input: { nums: [6, -3, 6] }
    output: [[], [-3], [6], [-3, 6], [6, 6], [-3, 6, 6]]
  - input: { nums: [8, 8, 8] }
    output: [[], [8], [8, 8], [8, 8, 8]]

reference: skip-repeats.ts
expect:
  does-not-sort.ts: wrong-answer
  skips-every-copy.ts: wrong-answer
