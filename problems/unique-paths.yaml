# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Unique Paths
aliases: [62]
difficulty: medium
topics: [math, grid, dynamic-programming]
statement: |
  A counter stands on the top left square of a board with `m` rows and `n` columns. Each move takes it one square down or one
  square to the right.

  Return the number of different routes by which it can reach the bottom right square.
constraints:
  - m and n are each from 1 to 100.
  - The answer is at most 2 × 10⁹.
hints:
  - From which squares can the counter enter a given square?
  - The routes to a square are those to the square above it and those to the square on its left.
  - Fill in the counts row by row. The top row and the left column are all 1.
target: { time: m n, memory: n }
editorial: |
  Following both moves from every square walks each route in turn, and there can be two billion.

  **The idea.** Count the routes to every square. A square on the top row or in the left column has one. Any other has the sum
  of the counts above it and on its left. One row is enough: going from left to right, an entry still holds the count from
  above when its left neighbour is added to it.

  **Why it is right.** A route's last move is down or right and never both, so the sum counts each route once.

  **Cost.** O(mn) time and O(n) memory. There is also a formula: a route has m + n − 2 moves, of which any m − 1 go down, so
  the answer is C(m + n − 2, m − 1).

  **Usual mistakes.**
  - Recursing without remembering the counts.
  - Working out the formula with whole factorials, which overflow long before the answer does. Multiply and divide in turn, in
    64 bits.
  - Cutting off the fraction of a floating-point result that lies just below the true integer.
approaches:
  one-row.ts: Adds up the routes to each square, keeping one row. O(mn) time and O(n) memory.
  binomial.ts: Chooses which of the moves go down. O(min(m, n)) time and O(1) memory, but it needs care with overflow.

function: uniquePaths
params:
  m: { type: int, range: 1..100 }
  n: { type: int, range: 1..100 }
returns: int
# In a fast language, a recursion that remembers nothing would come close to passing the usual limit.
limits: { time: 500ms }
loose: true

examples:
  - input: { m: 3, n: 4 }
    output: 10
  - input: { m: 1, n: 6 }
    output: 1
    explanation: The counter can only go right.

reference: one-row.ts
expect:
  product-in-32-bits.ts: wrong-answer
  truncated-float.ts: wrong-answer
