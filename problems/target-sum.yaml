# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Target Sum
aliases: [494]
difficulty: medium
topics: [array, dynamic-programming, backtracking]
statement: |
  Give every value of `nums` a plus or a minus sign, and add up the results. Return how many choices of signs make `target`.

  Two choices differ if any position has a different sign, even where the value is 0.
constraints:
  - There are 1 to 20 values. None is negative, and together they add up to at most 1,000.
  - The target is from −1,000 to 1,000.
  - In the time and memory to aim for, n is the number of values and s their sum.
hints:
  - After the first few signs are chosen, what is all that matters for the rest?
  - If the values with a plus add up to `p`, those with a minus add up to `total - p`. What must `p` be?
  - Count the subsets whose sum is `(total + target) / 2`, with a table of sums that takes in one value at a time.
target: { time: n s, memory: s }
editorial: |
  There are 2ⁿ choices of signs. With 20 values that is a million, which these bounds allow, but many choices share a sum.

  **The idea.** If the values with a plus add up to `p`, the result is `p - (total - p)`. So `p` must be `(total + target) / 2`,
  and the task is to count the subsets with that sum. There are none if it is no whole number, or if the target is further from
  0 than the total. Keep `ways[sum]`, starting with one way to make 0. For each value, go downward through the sums and add
  `ways[sum - value]`.

  **Why it is right.** Choices of signs and subsets of positions match one to one. A subset either has the newest value or does
  not, and going downward reads only counts from before that value. A 0 doubles every count, as it should.

  **Cost.** O(ns) time and O(s) memory, where s is the total.

  **Usual mistakes.**
  - Rounding an odd `total + target` down.
  - Checking only that the target is at most the total, so that a very negative one gives a table of negative length.
  - Stopping the loop above sum 0, or a recursion as soon as the sum is reached, which misses the signs of zeros.
approaches:
  count-subsets.ts: Counts the subsets that can take the plus signs. O(ns) time and O(s) memory.
  every-sign.ts: Tries both signs for every value. O(2ⁿ) time, which these bounds allow.

function: findTargetSumWays
params:
  nums: { type: list, length: 1..20, items: { type: int, range: 0..1000 } }
  target: { type: int, range: -1000..1000 }
returns: int
loose: true

examples:
  - input: { nums: [2, 3, 1, 4], target: 2 }
    output: 2
    explanation: 2 + 3 + 1 − 4 and 2 − 3 − 1 + 4.
  - input: { nums: [0, 6], target: -6 }
    output: 2
    explanation: The 0 can have either sign.

reference: count-subsets.ts
expect:
  rounds-half-down.ts: wrong-answer
  skips-sum-zero.ts: wrong-answer
