# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Diameter of Binary Tree
aliases: [543]
difficulty: easy
topics: [tree, depth-first-search]
statement: |
  The distance between two nodes of a tree is the number of edges on the path that joins them. Return the greatest distance
  between any two nodes of the binary tree at `root`, or 0 if it has only one node.
constraints:
  - The tree has 1 to 10,000 nodes, whose depths add up to at most 2 × 10⁶.
  - Each value is from −100 to 100.
hints:
  - Every path has one highest node, which need not be the root.
  - If you fix the highest node, how far can the path go down on each side?
  - Write a function that returns a subtree's height. On the way, keep the largest sum of a left and a right height.
target: { time: n, memory: n }
editorial: |
  Every path climbs to one highest node and then goes down. So you can try each node as that top, and measure the heights of
  its two subtrees. Measuring afresh each time takes O(n²) time on a deep tree.

  **The idea.** The recursion that finds the root's height already finds every other height on the way. Let it return a subtree's
  height, counted in nodes, and at each node also compare `left + right` with the best so far.

  **Why it is right.** From a node, the longest way down on the left has as many edges as the left subtree has levels, and
  likewise on the right. The two ways share no edge, so `left + right` is the longest path with that top. Every node gets its turn.

  **Cost.** O(n) time, and a stack as deep as the tree.

  **Usual mistakes.**
  - Trying only the root. A deep subtree that forks can hold a longer path.
  - Counting nodes rather than edges.
  - Returning `left + right` to the parent. A path that goes on upwards can use only one side.
approaches:
  heights.ts: Finds every height in one walk, and tries each node as the top of the path. O(n) time.
  farthest-twice.ts: Finds the node farthest from the root, then the node farthest from that one. O(n) time, and it suits trees of any kind.

function: diameterOfBinaryTree
params:
  root: { type: binary-tree, length: 1..10000, items: { type: int, range: -100..100 } }
returns: int
loose: true

examples:
  - input: { root: [6, 2, 9, null, 4] }
    output: 3
    explanation: The path is 4, 2, 6, 9.
  - input: { root: [1, 8, null, 3, 5, 7, null, null, 2] }
    output: 4
    explanation: The path 7, 3, 8, 5, 2 leaves out the root.

reference: heights.ts
expect:
  through-the-root.ts: wrong-answer
  counts-nodes.ts: wrong-answer
