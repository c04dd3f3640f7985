# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Clone Graph
aliases: [133]
difficulty: medium
topics: [graph, hash-table, breadth-first-search]
statement: |
  `node` belongs to a connected, undirected graph, in which each node has a value `val` and a list of `neighbors`. Return its
  counterpart in a copy of the graph that is made of new nodes only.

  A case lists the neighbours of node 1, of node 2 and so on, and `node` is node 1. For a graph with no nodes, `node` is null.
constraints:
  - The graph has V nodes and E edges, where 0 ≤ V ≤ 100. The values are 1, 2, 3 and so on.
  - Every node can be reached from the first.
  - No edge is repeated, and none joins a node to itself.
hints:
  - Try copying a node and then, recursively, each of its neighbours. What happens with just two nodes?
  - A node can be reached in many ways, but must be copied only once. When you meet it again, you need the copy that you made.
  - Search the graph with a map from original to copy. Enter a node in the map when you first see it, before you look at its neighbours.
target: { time: V + E, memory: V + E }
editorial: |
  A tree can be copied by copying each node's children in turn. In a graph that never ends, since every edge also leads back.

  **The idea.** Search the graph, and keep a map from each original to its copy. The map does two jobs: it says whether a node has
  been seen, and it gives the copy that a new link must lead to.

  **Why it is right.** The graph is connected, so the search sees every node, and copies it on first sight only. Each node leaves
  the queue once, and its copy then gets the copy of each neighbour. So each edge is added once at each of its ends.

  **Cost.** O(V + E) time for V nodes and E edges, and O(V) memory besides the copy.

  **Usual mistakes.**
  - Entering a node in the map only after its neighbours have been copied, so that the recursion never ends.
  - Skipping a neighbour that has been seen. It needs no new copy, but it still needs the link.
  - Adding each link in both directions, so that every edge appears twice.
  - Forgetting the empty graph.
approaches:
  breadth-first.ts: Searches with a queue, and a map from original to copy. O(V + E) time and O(V) memory.
  depth-first.ts: Copies each neighbour recursively, with the same map. The same cost, and shorter, but a long path makes a deep stack.

function: cloneGraph
params:
  adjList: { type: graph, called: node, length: 0..100 }
returns: { type: graph, copy: true }
size: adjList.length + adjList.flat().length
loose: true

examples:
  - input: { adjList: [[2, 3], [1, 3], [1, 2, 4], [3]] }
    output: [[2, 3], [1, 3], [1, 2, 4], [3]]
  - input: { adjList: [] }
    output: []

reference: breadth-first.ts
expect:
  skips-seen-neighbors.ts: wrong-answer
  marks-when-dequeued.ts: wrong-answer
  shares-neighbors.ts: wrong-answer
