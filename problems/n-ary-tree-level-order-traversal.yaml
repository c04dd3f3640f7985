# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: N-ary Tree Level Order Traversal
difficulty: medium
topics: [tree, breadth-first-search]
statement: |
  Each node of the tree at `root` has a list of `children`. Return the values of each level from left to right, the root's first.

  A case writes the tree in level order, with a null after the root and after each node's children.

function: levelOrder
params:
  root: { type: n-ary-tree, length: 0..10000, items: { type: int, range: 0..10000 } }
returns: { type: list, items: { type: list, items: int } }

examples:
  - input: { root: [7, null, 2, 9, 4, null, null, 1, 8] }
    output: [[7], [2, 9, 4], [1, 8]]

reference: level-by-level.ts
