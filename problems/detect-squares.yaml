# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Detect Squares
aliases: [2013]
difficulty: medium
topics: [design, hash-table, math]
statement: |
  Write a class `DetectSquares` that collects points of the plane, each given as `[x, y]`. It starts with none.

  - `add(point)` stores a point. The same place may be added many times, and each copy counts as a point of its own.
  - `count(point)` returns the number of ways to choose three stored points that make a square with `point`. The square's sides
    must be parallel to the axes, and longer than 0. This call does not store `point`.
constraints:
  - x and y are whole numbers from 0 to 1,000.
  - There are at most 3,000 calls in all.
  - In the time and memory to aim for, n is the number of calls, and the time is for all of them together.
hints:
  - Trying all triples is too slow. How many more corners do you need to know before the whole square is fixed?
  - A second corner in the same column fixes the side's length. The square then lies to the left or to the right.
  - Keep a count for each place, grouped by x. For each other place in the query's column, multiply the counts of the three corners, on both sides.
target: { time: n^2, memory: n }
editorial: |
  Trying every three stored points takes O(n³) time for one query.

  **The idea.** Store how many copies each place has, in a map from x to a map from y to the count. A square at `(x, y)` has one
  other corner in the same column, at `(x, y2)`. That fixes the side, `d = y2 − y`, and the last two corners are in column `x + d`
  or in column `x − d`. For both, add the product of the three counts.

  **Why it is right.** Each square has exactly one such corner and lies on one side of the column, so it is found once. Its three
  corners are different places, and any copy of one goes with any copy of the others, which gives the product.

  **Cost.** O(1) time for `add`. A `count` takes one step for each place in its column, at most 1,001. O(n) memory.

  **Usual mistakes.**
  - Counting a square of side 0 when the query point has itself been stored.
  - Keeping the points in a set, which loses the copies.
  - Looking to one side only, or counting rectangles.
  - Reading outside an array of counts, or adding keys to a map while looping over it.
approaches:
  by-column.ts: Keeps counts by column, and tries each place in the query's column as a corner. At most 1,001 steps a query.
  by-diagonal.ts: Tries each stored point as the opposite corner. O(n) a query, and only one square to check for each.

class: DetectSquares
methods:
  add:
    params:
      point: { type: list, length: 2, items: { type: int, range: 0..1000 } }
  count:
    params:
      point: { type: list, length: 2, items: { type: int, range: 0..1000 } }
    returns: int
calls: 1..3000
loose: true

examples:
  - input:
      calls:
        - [DetectSquares]
        - [add, [1, 1]]
        - [add, [1, 4]]
        - [count, [4, 1]]
        - [add, [4, 4]]
        - [count, [4, 1]]
        - [add, [1, 4]]
        - [add, [4, 4]]
        - [count, [4, 1]]
    output: [null, null, null, 0, null, 1, null, null, 4]
    explanation: In the end there are two copies of [1, 4] and two of [4, 4], which gives four choices.
  - input: { calls: [[DetectSquares], [add, [0, 0]], [add, [0, 2]], [add, [5, 2]], [count, [5, 0]]] }
    output: [null, null, null, null, 0]
    explanation: These make a rectangle, but not a square.

reference: by-column.ts
expect:
  side-of-zero.ts: wrong-answer
  forgets-copies.ts: wrong-answer
  one-diagonal.ts: wrong-answer
