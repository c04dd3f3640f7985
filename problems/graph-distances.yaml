# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Graph Distances
difficulty: medium
topics: [graph, shortest-path]
statement: |
  The square matrix `g` describes a directed graph whose vertices are numbered from 0. `g[i][j]` is the weight of the
  edge from `i` to `j`, or -1 if there is no such edge. A weight may be 0. No vertex has an edge to itself, and every
  vertex can be reached from every other.

  Return a list that gives, for each vertex in order, the least total weight of a path to it from vertex `s`.
constraints:
  - g has n rows and n columns, where 2 ≤ n ≤ 100.
  - Each entry is a weight from 0 to 30, or −1 for no edge. The diagonal holds only −1.
  - Every vertex can be reached from every other.
  - 0 ≤ s < n.
hints:
  - The path with the fewest edges need not be the lightest.
  - No weight is negative. So of the vertices that are not settled yet, the nearest one cannot get any nearer.
  - Settle the nearest unsettled vertex, see whether each of its edges shortens a distance, and repeat. This is Dijkstra's algorithm.
target: { time: n^2, memory: n }
editorial: |
  Following every path from `s` finds the lightest ones, but a dense graph has about n! paths. Breadth-first search is quick,
  but finds the paths with the fewest edges, which may be heavy.

  **The idea.** Settle the vertices in order of distance, as Dijkstra's algorithm does. Keep the best distance known for each
  vertex: 0 for `s`, and infinity for the rest. In each round take the unsettled vertex with the least, call it settled, and see
  whether going through it improves any of its neighbours.

  **Why it is right.** Any other path to the chosen vertex has to leave the settled ones somewhere. The first unsettled vertex
  on it is already at least as far away as the chosen one, and no weight is negative, so the rest of the path cannot make up
  for that. The chosen distance is therefore final.

  **Cost.** n rounds, each with a scan of the distances and of one row: O(n²) time and O(n) memory. A heap helps when a graph
  comes as short lists of edges, but not here, where the matrix alone has n² entries.

  **Usual mistakes.**
  - Taking a weight of 0 for a missing edge, or −1 for a weight.
  - Settling a vertex when it is first reached rather than when it is the nearest.
  - Using too small a number for infinity. A distance can be 99 × 30.
approaches:
  dijkstra.ts: Settles the nearest vertex each round, found by a scan. O(n²) time, which a heap cannot beat on a matrix.
  bellman-ford.ts: Tries every edge until nothing improves. O(n³) time at worst, but shorter, and it would cope with negative weights.
  every-path.ts: Follows every path that repeats no vertex. O(n!) time is too slow.

function: graphDistances
params:
  n: { type: int, range: 2..100, pass: false }
  g:
    type: list
    length: n
    items: { type: list, length: n, items: { type: int, range: -1..30 } }
    where: it.every((row, i) => row[i] === -1)
  s: { type: int, range: 0..n - 1 }
returns: { type: list, items: int }
stdin: [n, g, s]
size: n

examples:
  - input: { g: [[-1, 9, 4], [1, -1, -1], [-1, 2, -1]], s: 0 }
    output: [0, 6, 4]
    explanation: Going through vertex 2 reaches vertex 1 for 4 + 2, which beats the direct edge.
  - input: { g: [[-1, 5], [0, -1]], s: 1 }
    output: [0, 0]

reference: dijkstra.ts
expect:
  every-path.ts: time-limit
  zero-is-no-edge.ts: wrong-answer
  breadth-first.ts: wrong-answer
  small-infinity.ts: wrong-answer
