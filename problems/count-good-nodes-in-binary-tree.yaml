# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Count Good Nodes in Binary Tree
aliases: [1448]
difficulty: medium
topics: [tree, depth-first-search]
statement: |
  A node is good when its value is at least that of each of its ancestors. The root has no ancestors, so it is always good.

  Return how many nodes of the binary tree at `root` are good.
constraints:
  - The tree has 1 to 100,000 nodes, whose depths add up to at most 5 × 10⁶.
  - Each value is from −10,000 to 10,000.
hints:
  - Of all a node's ancestors, which one decides whether it is good?
  - If you know the largest value above a node, you know the largest value above its children.
  - Walk down from the root, and pass the largest value on the path as an argument.
target: { time: n, memory: n }
editorial: |
  You could carry the whole path down the tree, and compare each node with everything on it. That takes O(nh) time in a tree
  of height h.

  **The idea.** A node is at least as large as all its ancestors exactly when it is at least as large as the largest. So carry only
  that one number. Count the node if it reaches the number, and give its children the larger of the two.

  **Why it is right.** A child's ancestors are its parent and the parent's ancestors, so the number that it is given is the largest
  of them. Each call has its own copy, so what happens in one subtree cannot affect another.

  **Cost.** O(n) time, and a stack as deep as the tree.

  **Usual mistakes.**
  - Comparing a node with its parent only.
  - Starting the largest value at 0, though values may be negative.
  - Asking for a strictly greater value. A tie is good.
  - Keeping the largest value in one shared variable, which carries it from the left subtree into the right.
  - Stopping at a node that is not good. There may be good ones under it.
approaches:
  largest-so-far.ts: Passes down the largest value on the path. O(n) time, and recursion as deep as the tree.
  queue.ts: Queues each node with the largest value above it. O(n) time, with no recursion.

function: goodNodes
params:
  root: { type: binary-tree, length: 1..100000, items: { type: int, range: -10000..10000 } }
returns: int
loose: true

examples:
  - input: { root: [5, 2, 8, 4, 5, null, 7] }
    output: 3
    explanation: The 8 and both 5s are good. The 4 is larger than its parent, but smaller than the root.
  - input: { root: [-6, null, -2] }
    output: 2

reference: largest-so-far.ts
expect:
  parent-only.ts: wrong-answer
  starts-at-zero.ts: wrong-answer
  shared-largest.ts: wrong-answer
