# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Clone Graph
difficulty: medium
topics: [graph, hash-table]
statement: |
  `node` belongs to a connected, undirected graph. Return its counterpart in a copy of the graph that is made of new nodes only.

  A case lists the neighbours of node 1, of node 2 and so on, and `node` is node 1. An empty graph is null.

function: cloneGraph
params:
  adjList: { type: graph, called: node, length: 0..100 }
returns: { type: graph, copy: true }

examples:
  - input: { adjList: [[2, 3], [1, 3], [1, 2, 4], [3]] }
    output: [[2, 3], [1, 3], [1, 2, 4], [3]]

reference: breadth-first.ts
