# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Maximum Depth of Binary Tree
aliases: [104]
difficulty: easy
topics: [tree, depth-first-search]
statement: |
  Return how many levels the binary tree at `root` has. That is the number of nodes on its longest downward path, and 0
  for an empty tree.
constraints:
  - The tree has 0 to 10,000 nodes.
  - Each value is from −100 to 100.
hints:
  - The longest downward path starts at the root. Where can it go next?
  - Suppose that you know the depths of the left and right subtrees.
  - An empty tree has depth 0. Any other is one deeper than its deeper subtree.
target: { time: n, memory: n }
editorial: |
  You could list every path from the root to a leaf and take the longest. The paths share their beginnings, so copying them
  out can take O(n²) time, and only their lengths are needed.

  **The idea.** Ask each subtree for its depth. An empty tree has depth 0, and any other has 1 plus the larger depth of its two
  subtrees.

  **Why it is right.** A downward path from the root is the root followed by a downward path in one of its subtrees. It is
  longest when that remainder is longest, and the two calls give the best remainder on each side.

  **Cost.** O(n) time, and a stack as deep as the tree. Counting the levels of a breadth-first search needs no recursion, but
  holds a whole level at once.

  **Usual mistakes.**
  - Counting edges rather than nodes. A single node has depth 1.
  - Following only the outer edges of the tree. The deepest path may turn many times.
  - Calling a subtree once to compare and again to return, which doubles the work at every level.
approaches:
  deeper-subtree.ts: Adds one to the depth of the deeper subtree. O(n) time, and recursion as deep as the tree.
  count-levels.ts: Makes each level from the one before and counts them. O(n) time, and memory for the widest level.

function: maxDepth
params:
  root: { type: binary-tree, length: 0..10000, items: { type: int, range: -100..100 } }
returns: int
loose: true

examples:
  - input: { root: [7, 4, 1, null, 6, null, null, 2] }
    output: 4
    explanation: The longest path is 7, 4, 6, 2.
  - input: { root: [] }
    output: 0

reference: deeper-subtree.ts
expect:
  outer-edges.ts: wrong-answer
  counts-parents.ts: wrong-answer
