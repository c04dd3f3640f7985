# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Swim in Rising Water
aliases: [778]
difficulty: hard
topics: [grid, graph, union-find, binary-search, heap]
statement: |
  `grid` gives the height of each cell of an `n` × `n` field that is slowly flooding. At time `t`, every cell of height `t` or
  less is under water. Swimming takes no time, and goes up, down, left and right, but only between cells that are under water.

  Return the earliest time at which you can swim from the top left cell to the bottom right one. Both have to be under water.
constraints:
  - 1 ≤ n ≤ 50, and there are N = n² cells.
  - The heights are the numbers from 0 to n² − 1, each once.
hints:
  - For one given route, how long do you have to wait? Does its length matter?
  - For one given time, a simple search tells whether you can cross. As time goes on, the cells that you can reach only grow in number.
  - Keep the dry cells that border on what you can reach. When the water covers one of them, carry on the search from there.
target: { time: N log N, memory: N }
editorial: |
  A route is open once its highest cell is under water, so we want the route whose highest cell is lowest. Searching afresh at
  each time takes n² searches of n² cells. Bisecting the time cuts that to O(n² log n).

  **The idea.** Never start again. Keep one search going while the water rises. When the search meets a cell that is still dry,
  put that cell aside until the time equal to its height. At each time, take up the cell that was waiting for it, if there is
  one, and spread through all that is under water. This is Dijkstra's algorithm, with a table of times in place of the heap.

  **Why it is right.** When the work for time t is done, every neighbour of an explored cell is either explored or higher than
  t. So the explored cells are exactly those that can be reached at time t, and the first time at which they include the last
  cell is the answer.

  **Cost.** Each cell is put aside once and explored once, and there are n² times: O(n²) time and memory. If heights could be
  large, a heap would give O(n² log n).

  **Usual mistakes.**
  - Moving only down and right. The best route may wind.
  - Forgetting the height of the first cell.
  - Adding the heights along a route instead of taking their maximum.
approaches:
  follow-the-water.ts: One search that puts each dry cell aside until the water reaches it. O(n²).
  bisect-time.ts: Bisects the time, and tests each with a fresh search. O(n² log n), whatever the heights are.

function: swimInWater
params:
  n: { type: int, range: 1..50, pass: false }
  grid:
    type: list
    length: n
    items: { type: list, length: n, distinct: true, items: { type: int, range: 0..n * n - 1 } }
returns: int
# A fresh search at every time has to pass.
limits: { time: 5s }
loose: true

examples:
  - input: { grid: [[1, 7, 0], [4, 2, 8], [6, 5, 3]] }
    output: 5
    explanation: The route over 1, 4, 2, 5 and 3 opens at time 5.
  - input: { grid: [[3, 0], [2, 1]] }
    output: 3
    explanation: The first cell is the highest.

reference: follow-the-water.ts
expect:
  down-and-right.ts: wrong-answer
  two-sweeps.ts: wrong-answer
