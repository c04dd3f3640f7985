# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Product Except Self
difficulty: medium
topics: [array, prefix-sum]
statement: |
  Return a list as long as `nums` that holds, at each position, the product of all the values of `nums` at the other
  positions. Aim for linear time, without division.

  Every answer fits in a signed 32-bit integer, and so does the product of every prefix and every suffix of `nums`.
hints:
  - The other positions fall into two parts, those before and those after.
  - The product before a position is the product before the previous one, times one more value. The same works from the right.
  - Write the products from the left into the answer, then walk back with a running product and multiply it in.
approaches:
  two-sweeps.ts: Sweeps from each end with a running product. O(n) time, no memory beyond the answer, and zeros need no care.
  count-zeros.ts: Divides the product of the non-zero values by each one. O(n) time too, but it divides, and has three cases for zeros.
  multiply-the-rest.ts: Multiplies the other values afresh for each position. O(n²) time is too slow.

function: productExceptSelf
params:
  nums: { type: list, length: 2..100000, items: { type: int, range: -30..30 } }
returns: { type: list, items: int }
stdin: [nums.length, nums]

examples:
  - input: { nums: [2, 5, 3, 4] }
    output: [60, 24, 40, 30]
  - input: { nums: [-2, 0, 7] }
    output: [0, -14, 0]

reference: two-sweeps.ts
expect:
  multiply-the-rest.ts: time-limit
  divides-by-zero.ts: wrong-answer
  one-zero-only.ts: wrong-answer
  skips-equal-values.ts: wrong-answer
