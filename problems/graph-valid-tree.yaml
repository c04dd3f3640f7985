# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Graph Valid Tree
aliases: [261]
difficulty: medium
topics: [graph, union-find, breadth-first-search]
statement: |
  A graph has `n` nodes, numbered from 0, and the undirected `edges`. Return whether it is a tree: whether it is all in one
  piece and has no cycle.
constraints:
  - There are 1 to 2,000 nodes, and at most 5,000 edges.
  - An edge joins two different nodes, and no two nodes are joined twice.
hints:
  - Draw a few trees and count their edges. What do you notice?
  - A tree has n − 1 edges, but so has a triangle beside a lone node. What else must you check?
  - If there are n − 1 edges, search from node 0 and see whether you reach every node. You need not look for cycles.
target: { time: n log n, memory: n }
editorial: |
  The definition suggests two tests, one for cycles and one for connection. The first is fiddly, since in an undirected graph
  every edge leads straight back to where you came from.

  **The idea.** Count instead. A graph is a tree exactly when it has n − 1 edges and is connected. So check the count, and then
  that a search from node 0 reaches every node.

  **Why it is right.** Start with n pieces and add the edges one by one. Each either joins two pieces or closes a cycle. Getting
  down to one piece takes n − 1 joins. So a connected graph has no cycle exactly when it has no edges besides those.

  **Cost.** O(n) time and memory, since the search runs only when there are n − 1 edges.

  **Usual mistakes.**
  - Checking only the count, or only that there is no cycle.
  - Storing each edge in one direction only.
  - Taking the edge back to a node's parent for a cycle.
  - Refusing a single node with no edges, which is a tree.
approaches:
  count-and-search.ts: Checks that there are n − 1 edges and that one search reaches every node. O(n).
  union-find.ts: Checks that there are n − 1 edges and that each joins two different pieces. O(n log n) at worst, with no lists of neighbours.

function: validTree
params:
  n: { type: int, range: 1..2000 }
  edges:
    type: list
    picture: edges
    length: 0..Math.min(n * (n - 1) / 2, 5000)
    distinct: true
    items: { type: list, length: 2, distinct: true, items: { type: int, range: 0..n - 1 } }
returns: bool
size: n + edges.length
loose: true

examples:
  - input: { n: 4, edges: [[2, 0], [2, 3], [1, 3]] }
    output: true
  - input: { n: 4, edges: [[1, 2], [3, 1], [2, 3]] }
    output: false
    explanation: Three nodes form a cycle, and node 0 is cut off.

reference: count-and-search.ts
expect:
  no-lone-node.ts: wrong-answer
  cycles-only.ts: wrong-answer
