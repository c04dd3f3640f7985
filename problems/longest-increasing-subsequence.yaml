# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Increasing Subsequence
aliases: [300]
difficulty: medium
topics: [array, dynamic-programming, binary-search]
statement: |
  Cross out as few values of `nums` as you can, so that each value that remains is strictly greater than the one before
  it. Return how many remain.
constraints:
  - There are 1 to 2,500 values, each from −10,000 to 10,000.
hints:
  - For each position, ask how long a rising subsequence can be if it ends exactly there.
  - That is one more than the best among the smaller values before it, which gives an O(n²) solution.
  - For O(n log n), keep the smallest value that can end a subsequence of each length. Those values are sorted.
target: { time: n log n, memory: n }
editorial: |
  There are 2ⁿ ways to cross values out. But whether a subsequence can go on depends only on its last value, so it is enough
  to know the longest one that ends at each position: one more than the best among the smaller values before it. That takes
  O(n²) time, which these bounds allow.

  **The idea.** Of two subsequences of the same length, the one with the lower end can do all that the other can. So keep
  only the lowest end for each length, in a list `ends`. Each new value replaces the first end that is not below it, or is
  appended if there is none. The answer is the length of the list.

  **Why it is right.** `ends` rises strictly, since dropping the last value of a subsequence leaves a shorter one with a lower
  end. A new value can follow exactly those ends that are below it. Following the last of them gives an end at least as good
  for the next length. Following an earlier one gives a length that already has a lower end.

  **Cost.** One binary search for each value: O(n log n) time and O(n) memory.

  **Usual mistakes.**
  - Searching for the first end above the value, which lets equal values follow each other.
  - In the O(n²) method, returning the entry of the last position instead of the largest entry.
  - Taking `ends` for the subsequence itself. Only its length is sure to be right.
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
loose: true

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
