# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Product Except Self
aliases: [product-of-array-except-self, 238]
difficulty: medium
topics: [array, prefix-sum]
statement: |
  Return a list as long as `nums` that holds, at each position, the product of all the values of `nums` at the other
  positions.

  Aim for linear time, without division. A solution that divides is still accepted.
constraints:
  - There are 2 to 100,000 values, each between −30 and 30.
  - Every answer, and the product of every prefix and every suffix, fits in a signed 32-bit integer.
hints:
  - The other positions fall into two parts, those before and those after.
  - The product before a position is the product before the previous one, times one more value. The same works from the right.
  - Write the products from the left into the answer, then walk back with a running product and multiply it in.
target: { time: n, memory: 1 }
editorial: |
  Multiplying the other values afresh for each position takes O(n²) time. Dividing the whole product by each value is
  quick, but fails at a zero, and the problem asks you to do without it.

  **The idea.** The answer at a position is the product of all that lies before it, times the product of all that lies after
  it. Each of these grows by one factor from a position to the next. So sweep from the left and write down the running
  product, then sweep from the right and multiply a second running product in.

  **Why it is right.** In each sweep a value joins the running product only after its own position has been dealt with. So
  every position gets each other value exactly once, and never its own. Zeros need no special care.

  **Cost.** O(n) time, and O(1) memory beyond the answer.

  **Usual mistakes.**
  - Updating the running product before using it, which takes in the position's own value.
  - Leaving out all values equal to the current one, rather than just its position.
  - When dividing, treating two zeros like one. With two, every answer is 0.
approaches:
  two-sweeps.ts: Sweeps from each end with a running product. O(n) time, no memory beyond the answer, and zeros need no care.
  count-zeros.ts: Divides the product of the non-zero values by each one. O(n) time too, but it divides, and has three cases for zeros.
  multiply-the-rest.ts: Multiplies the other values afresh for each position. O(n²) time is too slow.

function: productExceptSelf
params:
  nums: { type: list, length: 2..100000, items: { type: int, range: -30..30 } }
returns: { type: list, items: int }
stdin: [nums.length, nums]
loose: true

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
