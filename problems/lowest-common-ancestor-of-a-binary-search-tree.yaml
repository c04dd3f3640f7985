# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Lowest Common Ancestor of a Binary Search Tree
difficulty: medium
topics: [tree, binary-search-tree]
statement: |
  `p` and `q` are two different nodes of the binary search tree at `root`. Return the deepest node that has both of them in its
  subtree. A node is part of its own subtree.

function: lowestCommonAncestor
params:
  root:
    { type: binary-tree, length: 2..100000, sorted: true, distinct: true, items: { type: int, range: -10**9..10**9 } }
  p: { type: node, of: root }
  q: { type: node, of: root, where: it !== p }
returns: { type: node, of: root }

examples:
  - input: { root: [8, 3, 12, 1, 5], p: 1, q: 5 }
    output: 3
  - input: { root: [8, 3, 12, 1, 5], p: 5, q: 8 }
    output: 8

reference: walk-down.ts
