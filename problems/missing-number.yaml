# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Missing Number
aliases: [268]
difficulty: easy
topics: [array, bit-manipulation, math]
statement: |
  `nums` has length n. It holds all the whole numbers from 0 to n but one, in any order. Return the one that was left out.

  Aim for linear time and constant extra memory, though that is not judged.
constraints:
  - n is from 1 to 10,000.
  - The values are all different, and each is from 0 to n.
hints:
  - You know just what the full collection looks like. Is there one number that sums it up?
  - Put the numbers 0 to n together with the array's. How often does each occur now?
  - All but the missing one occur twice, and pairs cancel under exclusive or. Subtracting the two sums works too.
target: { time: n, memory: 1 }
editorial: |
  Searching the array for each number takes O(n²) time. Sorting takes O(n log n), and a set takes O(n) memory.

  **The idea.** Start from n, and combine every index and every value with exclusive or. What is left is the missing number.

  **Why it is right.** The indices and n supply each number from 0 to n once. The values supply each a second time, except the
  missing one. The order does not matter and `a ^ a` is 0, so all the others cancel.

  **Cost.** O(n) time and O(1) memory. Taking the array's sum from n(n + 1) / 2 costs the same, but could overflow with a much
  larger n.

  **Usual mistakes.**
  - Looking for a gap between sorted neighbours. The missing number may be 0 or n.
  - Taking the largest value for n.
  - Sorting numbers as text, which JavaScript does by default.
approaches:
  exclusive-or.ts: Cancels the values against the indices. O(n) time and O(1) memory.
  difference-of-sums.ts: Takes the array's sum from that of 0 to n. The same cost.

function: missingNumber
params:
  n: { type: int, range: 1..10000, pass: false }
  nums: { type: list, length: n, distinct: true, items: { type: int, range: 0..n } }
returns: int
loose: true

examples:
  - input: { nums: [5, 2, 0, 4, 1] }
    output: 3
  - input: { nums: [2, 0, 3, 1] }
    output: 4
    explanation: There are four values, so the full collection is 0 to 4.

reference: exclusive-or.ts
expect:
  gaps-only.ts: wrong-answer
  sorts-as-text.ts: wrong-answer
