# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Increasing Subsequence
difficulty: medium
topics: [array, dynamic-programming, binary-search]
statement: |
  Cross out as few values of `nums` as you can, so that each value that remains is strictly greater than the one before
  it. Return how many remain.
hints:
  - For each position, ask how long a rising subsequence can be if it ends exactly there.
  - That is one more than the best among the smaller values before it, which gives an O(n²) solution.
  - For O(n log n), keep the smallest value that can end a subsequence of each length. Those values are sorted.
approaches:
  smallest-ends.ts: Keeps the smallest end of a subsequence of each length, and updates one by binary search. O(n log n).
  best-ending-here.ts: Finds the longest subsequence that ends at each position from all those before it. O(n²), which these bounds allow, and easier to adapt.
  take-or-skip.ts: Tries both keeping and crossing out each value, and remembers nothing. Exponential, and far too slow.

function: lengthOfLIS
params:
  nums:
    type: list
    length: 1..2500
    items: { type: int, range: -10000..10000 }
returns: int
stdin: [nums.length, nums]

examples:
  - input: { nums: [6, 2, 8, 3, 5, 4, 9] }
    output: 4
    explanation: One way keeps 2, 3, 5 and 9.
  - input: { nums: [3, 2, 1] }
    output: 1

reference: smallest-ends.ts
expect:
  take-or-skip.ts: time-limit
  allows-equal.ts: wrong-answer
  must-end-last.ts: wrong-answer
  greedy.ts: wrong-answer
