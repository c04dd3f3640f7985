# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Binary Tree Level Order Traversal
difficulty: medium
topics: [tree, breadth-first-search]
statement: |
  Return the values of the binary tree at `root` as one list for each depth, starting with the root's. Within a list,
  the values go from left to right. An empty tree has no lists.
hints:
  - Given all the nodes of one level in order, how do you get those of the next?
  - A queue hands out the nodes in the right order. What remains is to know where a level ends.
  - Before you start on a level, note how many nodes the queue holds, and take exactly that many.
approaches:
  level-by-level.ts: Makes each level from the children of the one before. O(n) time, and working memory for the widest level.
  depth-first.ts: Walks left before right, and adds each value to the list of its depth. O(n) time, and recursion as deep as the tree.

function: levelOrder
params:
  root:
    type: binary-tree
    length: 0..2000
    items: { type: int, range: -1000..1000 }
returns: { type: list, items: { type: list, items: int } }

examples:
  - input: { root: [8, 2, 6, null, 5, 7, 1] }
    output: [[8], [2, 6], [5, 7, 1]]
  - input: { root: [4] }
    output: [[4]]

reference: level-by-level.ts
expect:
  moving-length.ts: wrong-answer
  empty-level.ts: wrong-answer
  drops-zeros.ts: wrong-answer
