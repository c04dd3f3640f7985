# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Max Area of Island
aliases: [695]
difficulty: medium
topics: [grid, graph, depth-first-search]
statement: |
  `grid` is a map with `m` rows and `n` columns, in which 1 is land and 0 is water. Two land cells are on the same island if
  you can walk from one to the other over land, by steps up, down, left and right.

  Return the number of cells in the largest island, or 0 if there is no land.
constraints:
  - 1 ≤ m, n ≤ 50, and there are N = mn cells.
  - Each cell is 0 or 1.
hints:
  - Given one land cell, how would you measure its island?
  - Spread to the neighbours, and mark each cell so that it is counted once. Do you ever need to remove the marks?
  - Let a function sink a cell and return 1 plus its results for the four neighbours, or 0 for water. Take its largest result over the grid.
target: { time: N, memory: N }
editorial: |
  A fresh search from every land cell gives the area of that cell's island, but measures an island once for each of its
  cells: O((mn)²) on a map that is all land.

  **The idea.** Keep the marks between searches. Turn each cell to water as you count it. The first search to touch an island
  then counts all of it, and later ones find nothing there.

  **Why it is right.** A search steps only between neighbouring land cells, so it stays on one island, and it tries every such
  step, so it covers that island. A cell is sunk before its neighbours are visited, so none is counted twice.

  **Cost.** O(mn) time. The recursion can be as deep as an island is large, so memory is O(mn) too.

  **Usual mistakes.**
  - Marking a cell only when it leaves a queue. It can be queued, and counted, more than once.
  - Passing a count down the recursion and taking the maximum, which measures a path rather than an area.
  - Not starting the count afresh for each island.
approaches:
  sink-and-count.ts: Sinks each island by recursion, adding up its cells. O(mn), but it changes the grid.
  union-find.ts: Joins neighbouring land cells into sets that know their size. Nearly O(mn), and it leaves the grid alone.

function: maxAreaOfIsland
params:
  m: { type: int, range: 1..50, pass: false }
  n: { type: int, range: 1..50, pass: false }
  grid:
    type: list
    length: m
    items: { type: list, length: n, items: { type: int, range: 0..1 } }
returns: int
loose: true

examples:
  - input: { grid: [[1, 0, 1, 0, 1], [1, 1, 1, 0, 1], [0, 0, 0, 1, 0]] }
    output: 5
    explanation: The cell in the last row touches the others only at corners, so it is an island of its own.
  - input: { grid: [[0, 0], [0, 0]] }
    output: 0

reference: sink-and-count.ts
expect:
  measures-depth.ts: wrong-answer
  down-and-right.ts: wrong-answer
