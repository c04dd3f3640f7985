# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Partition Equal Subset Sum
aliases: [416]
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  Return whether the values of `nums` can be dealt into two piles with the same sum. Every value goes into exactly one pile,
  and the piles need not have equally many.
constraints:
  - There are 1 to 200 values, each from 1 to 100.
  - In the time and memory to aim for, n is the number of values and s their sum.
hints:
  - What must each pile add up to? When does that settle the question at once?
  - You need some values that make half of the total. There are very many choices, but few different sums.
  - Keep a table of the sums that can be made, and bring in one value at a time. Go through the sums downward.
target: { time: n s, memory: s }
editorial: |
  An odd total cannot be split. Otherwise the question is whether some of the values make half of it, since the rest then
  make the other half. There are 2ⁿ choices to try.

  **The idea.** Choices with the same sum are interchangeable, and half the total is at most 10,000. So keep only which sums
  can be made. At first that is 0 alone. With each new value, a sum can be made if it could before, or if `sum - value` could.

  **Why it is right.** A choice either has the newest value or does not, and the rest of it is a choice among the earlier values.
  Going through the sums downward means that `sum - value` has not been touched in this round, so no value is used twice.

  **Cost.** O(ns) time and O(s) memory, where s is the total. With the table in the bits of one number, a round is a single
  shift and an OR.

  **Usual mistakes.**
  - Going through the sums upward, which uses a value many times.
  - Halving an odd total and rounding down.
  - Giving each value, largest first, to the lighter pile. That fails on `[3, 3, 2, 2, 2]`.
approaches:
  reachable-sums.ts: Keeps a table of the sums up to half the total that can be made. O(ns) time and O(s) memory.
  shift-bits.ts: Keeps the same table in the bits of one big integer. The same bound, but a machine word of sums at a time.

function: canPartition
params:
  nums: { type: list, length: 1..200, items: { type: int, range: 1..100 } }
returns: bool
# A recursion that remembers each position and sum in a hash table can hold over a million entries.
limits: { memory: 512MB }
loose: true

examples:
  - input: { nums: [7, 3, 4, 6, 2] }
    output: true
    explanation: 7 + 4 = 3 + 6 + 2.
  - input: { nums: [4, 8, 6] }
    output: false

reference: reachable-sums.ts
expect:
  reuses-values.ts: wrong-answer
  lighter-pile.ts: wrong-answer
