# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Pacific Atlantic Water Flow
aliases: [417]
difficulty: medium
topics: [grid, graph, breadth-first-search]
statement: |
  `heights` gives the height of each cell of an island with `m` rows and `n` columns. The Pacific lies along its top and left
  sides, and the Atlantic along its bottom and right sides.

  Water runs from a cell to each neighbour, up, down, left or right, that is no higher. From a cell on a coast it also runs
  into that ocean.

  Return the cells from which water reaches both oceans, each as `[row, column]` counted from 0, in any order.
constraints:
  - 1 ≤ m, n ≤ 200, and there are N = mn ≤ 10,000 cells.
  - Each height is from 0 to 100,000.
  - Following the water from every cell in turn visits at most 10⁶ cells in all, so that method passes too.
hints:
  - Following the water from every cell repeats a lot of work. There are many starts, but how many destinations?
  - Start at an ocean and go against the flow. Which steps are allowed then?
  - Search from the whole Pacific coast at once, stepping to cells that are no lower. Do the same for the Atlantic, and keep the cells that both find.
target: { time: N, memory: N }
editorial: |
  A search from each cell tells whether its water reaches both oceans, but each search may cover the island: O((mn)²) in all.
  Remembering each cell's result is harder than it looks, since water runs both ways between cells of equal height.

  **The idea.** Turn the flow round. Start from all the coast cells of one ocean, and climb to any neighbour that is no lower.
  One search finds every cell that drains to that ocean. Run it for both oceans and keep the cells in common.

  **Why it is right.** A path that never rises from a cell to the coast is, read backwards, a path that never falls from the
  coast to the cell. So the search reaches exactly the cells whose water reaches the ocean.

  **Cost.** Each search visits a cell at most once: O(mn) time and memory.

  **Usual mistakes.**
  - Climbing only to cells that are strictly higher.
  - Assuming that water for the Pacific goes only up and left. It may wind in any direction.
  - Storing "does not reach the ocean" for a cell whose way out leads through a cell that is still being explored.
approaches:
  climb-from-coasts.ts: One breadth-first search uphill from each ocean. O(mn).
  lowest-first.ts: Takes the cells from low to high, and spreads each one's oceans over the level ground around it. O(mn log mn).

function: pacificAtlantic
params:
  m: { type: int, range: 1..200, pass: false }
  n: { type: int, range: "1..Math.min(200, Math.floor(10000 / m))", pass: false }
  heights:
    type: list
    length: m
    items: { type: list, length: n, items: { type: int, range: 0..10**5 } }
returns: { type: list, picture: cells, items: { type: list, items: int } }
compare: unordered
loose: true

examples:
  - input: { heights: [[1, 2, 4], [3, 7, 2], [6, 2, 1]] }
    output: [[0, 2], [1, 1], [2, 0]]
    explanation: Two corners touch both oceans, and the peak in the middle drains every way.
  - input: { heights: [[5, 5], [5, 4]] }
    output: [[0, 0], [0, 1], [1, 0]]
    explanation: Water crosses level ground, but cannot climb out of the 4.

reference: climb-from-coasts.ts
expect:
  straight-to-coast.ts: wrong-answer
  remembers-too-soon.ts: wrong-answer
