# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Number of Connected Components in an Undirected Graph
aliases: [323]
difficulty: medium
topics: [graph, union-find]
statement: |
  A graph has `n` nodes, numbered from 0, and the undirected `edges`. Two nodes are in the same component if a path of edges
  leads from one to the other. A node with no edges is a component of its own.

  Return the number of components.
constraints:
  - 1 ≤ n ≤ 2,000, and there are e ≤ 5,000 edges.
  - Each edge [a, b] has 0 ≤ a < b < n, and none is listed twice.
hints:
  - With no edges there are n components. What can one more edge do to that number?
  - An edge lowers it by one, unless its ends are connected already. You need a quick test for that.
  - Let each node point towards a root that stands for its component. When an edge's ends have different roots, point one root at the other.
target: { time: n + e log n, memory: n }
editorial: |
  You could give each node a label, and for each edge relabel all the nodes of one end's component. That is O(n) an edge.

  **The idea.** Relabel only one node. In a union-find, each node points towards a root that stands for its component, so
  pointing one root at another merges two components at once. Start the count at n, and lower it at every merge.

  **Why it is right.** After each edge, two nodes have the same root exactly when the edges so far connect them. An edge within
  a component changes nothing, and any other turns two components into one.

  **Cost.** If each walk to a root shortens its path, e edges take O((n + e) log n) time, and O(n) memory. A search from each
  node not yet visited takes O(n + e), but has to store the edges by node first.

  **Usual mistakes.**
  - Returning n minus the number of edges, which holds only with no cycles.
  - Counting the different parents at the end, rather than the different roots.
  - In a search, storing each edge in one direction only, or missing the nodes that have none.
approaches:
  union-find.ts: Merges the ends of each edge and counts the merges. O((n + e) log n) at worst, and O(n) memory.
  search-each.ts: Starts a search at each node that no earlier search reached. O(n + e) time and memory.

function: countComponents
params:
  n: { type: int, range: 1..2000 }
  edges:
    type: list
    picture: edges
    length: 0..Math.min(n * (n - 1) / 2, 5000)
    distinct: true
    items: { type: list, length: 2, sorted: true, distinct: true, items: { type: int, range: 0..n - 1 } }
returns: int
size: n + edges.length
loose: true

examples:
  - input: { n: 6, edges: [[0, 4], [2, 4], [0, 2], [1, 5]] }
    output: 3
    explanation: The components are {0, 2, 4}, {1, 5} and {3}.
  - input: { n: 3, edges: [[0, 2], [1, 2]] }
    output: 1

reference: union-find.ts
expect:
  counts-parents.ts: wrong-answer
  one-direction.ts: wrong-answer
