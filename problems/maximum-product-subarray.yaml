# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Maximum Product Subarray
aliases: [152]
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  Choose a run of one or more consecutive values of `nums`, and multiply them together. Return the largest product that you
  can get.
constraints:
  - There are 1 to 20,000 values, each from −10 to 10.
  - The product of every run is less than 2³¹ in absolute value.
hints:
  - Consider the runs that end at one position. How do they come from those that end just before it?
  - A negative value turns the smallest product into the largest.
  - Keep both the largest and the smallest product that end here. Each is the new value alone, or it times one of the old two.
target: { time: n, memory: 1 }
editorial: |
  Extending a product from every start takes O(n²) time. For sums, one pass that keeps the best run ending at each position
  is enough. For products it is not, since a very negative product is one negative value away from being the best.

  **The idea.** Keep two numbers for the runs that end at the current position: their highest product and their lowest. For a
  new value, the candidates are the value alone, the value times the highest, and the value times the lowest. The answer is the
  best of the highest products.

  **Why it is right.** Multiplying by a fixed number keeps the order of products, reverses it, or makes them all 0. In each
  case the new extremes come from the old ones. A zero needs no special care: after it, the next value alone starts afresh.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Keeping only the highest product.
  - Working out the new lowest from the highest that has just been changed.
  - Starting the answer at 0 or 1, which is wrong for a single negative value.
approaches:
  highest-and-lowest.ts: Keeps the highest and the lowest product that end at each position. O(n) time and O(1) memory.
  from-both-ends.ts: Between zeros, a best run reaches one end or the other, so it multiplies from each side and restarts at a zero. The same cost.

function: maxProduct
params:
  nums: { type: list, length: 1..20000, items: { type: int, range: -10..10 } }
returns: int
loose: true

examples:
  - input: { nums: [5, 0, -3, 2, -4, -1] }
    output: 24
    explanation: −3 × 2 × −4.
  - input: { nums: [-7] }
    output: -7

reference: highest-and-lowest.ts
expect:
  highest-only.ts: wrong-answer
  stale-update.ts: wrong-answer
  starts-at-zero.ts: wrong-answer
