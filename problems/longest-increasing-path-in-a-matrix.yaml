# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Increasing Path in a Matrix
aliases: [329]
difficulty: hard
topics: [grid, graph, dynamic-programming, depth-first-search, topological-sort]
statement: |
  `matrix` gives the height of each cell of a grid. A climb starts on any cell, and each of its steps goes up, down, left or right
  to a strictly higher cell within the grid.

  Return the number of cells in the longest climb.
constraints:
  - The grid has 1 to 200 rows and 1 to 200 columns.
  - Each height is from 0 to 2³¹ − 1.
  - In the time and memory to aim for, n is the number of cells.
hints:
  - Can a climb ever come back to a cell that it has visited?
  - So the longest climb from a cell does not depend on how you came to that cell.
  - It is one more than the longest from any higher neighbour. Work it out once for each cell, and remember it.
target: { time: n, memory: n }
editorial: |
  A search from every cell that follows every climb takes exponential time: on a plain slope, each step has two ways to go on.

  **The idea.** The longest climb from a cell is that cell and then the longest climb from one of its higher neighbours. Compute
  this by recursion, and store each cell's answer the first time. The result is the largest of them.

  **Why it is right.** Heights rise strictly, so no climb can return to a cell. The recursion therefore ends, it needs no set of
  visited cells, and a stored answer holds whatever path led to the cell. This is the longest path in a graph without cycles.

  **Cost.** Each of the n cells is solved once and looks at four neighbours: O(n) time and memory. The recursion can be as deep
  as the longest climb, 40,000 calls. That fits here. Where the stack is smaller, remove the cells in layers, lowest first, and
  count the layers.

  **Usual mistakes.**
  - Skipping a cell that has been visited, instead of using its stored answer.
  - Filling a table in reading order, though a climb can also go up and left.
  - Allowing a step between equal heights, which recurses for ever.
approaches:
  remembered.ts: Finds the longest climb from each cell by recursion, once. O(n) time and memory for n cells.
  peel-layers.ts: Removes the cells that have no lower neighbour left, layer by layer, and counts the layers. The same cost, with no recursion.

function: longestIncreasingPath
params:
  m: { type: int, range: 1..200, pass: false }
  n: { type: int, range: 1..200, pass: false }
  matrix:
    type: list
    length: m
    items:
      type: list
      length: n
      items: { type: int, range: 0..2**31 - 1 }
returns: int
loose: true

examples:
  - input: { matrix: [[7, 6, 1], [8, 4, 2], [3, 4, 9]] }
    output: 6
    explanation: 1, 2, 4, 6, 7, 8.
  - input: { matrix: [[5, 5], [5, 5]] }
    output: 1

reference: remembered.ts
expect:
  skips-visited.ts: wrong-answer
  two-sweeps.ts: wrong-answer
