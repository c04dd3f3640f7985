# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Merge Triplets to Form Target Triplet
aliases: [1899]
difficulty: medium
topics: [array, greedy]
statement: |
  Each of `triplets` is a list of three numbers. A merge picks two of them, and replaces one by the larger of their numbers in
  each position: merging `[1, 6, 2]` into `[4, 3, 2]` turns the second into `[4, 6, 2]`.

  Return whether some number of merges, possibly none, can make one of the triplets equal to `target`.
constraints:
  - There are 1 to 100,000 triplets.
  - Every number, in the triplets and in target, is from 1 to 1,000.
hints:
  - A merge never makes a number smaller. Which triplets can you therefore never use?
  - Can it do any harm to merge in a triplet that is nowhere above the target?
  - Skip each triplet that is above the target in some position. Merge all the others, and compare.
target: { time: n, memory: 1 }
editorial: |
  Merges can make the maximum, position by position, of any set of triplets. There are 2ⁿ sets. Three triplets are always
  enough, one for each position, but that still leaves n³ choices.

  **The idea.** Call a triplet safe if none of its numbers is above the target's in that position. Merge all the safe
  triplets, and see whether the result is the target.

  **Why it is right.** Numbers only grow, so a triplet that is not safe spoils whatever it is merged into. A safe one never
  takes the result past the target, and can only bring it nearer. So if any set of triplets works, the set of all the safe ones
  does.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Taking a matching number from a triplet that is too large in another position.
  - Skipping a triplet only when all three of its numbers are too large.
  - Collecting the matched numbers in a set, rather than their positions. The target's numbers may be equal.
approaches:
  merge-the-safe.ts: Merges every triplet that is nowhere above the target. O(n) time and O(1) memory.
  one-for-each-position.ts: Looks, for each position, for a safe triplet that matches there. Three passes, which can stop early.

function: mergeTriplets
params:
  triplets:
    type: list
    length: 1..100000
    items: { type: list, length: 3, items: { type: int, range: 1..1000 } }
  target: { type: list, length: 3, items: { type: int, range: 1..1000 } }
returns: bool
loose: true

examples:
  - input: { triplets: [[6, 1, 2], [9, 4, 1], [3, 4, 8]], target: [6, 4, 8] }
    output: true
    explanation: Merge the first and the last.
  - input: { triplets: [[6, 1, 2], [7, 4, 8]], target: [6, 4, 8] }
    output: false
    explanation: The 4 and the 8 can only come with a 7, which is too large.

reference: merge-the-safe.ts
expect:
  keeps-the-unsafe.ts: wrong-answer
  set-of-values.ts: wrong-answer
  merges-only-two.ts: wrong-answer
