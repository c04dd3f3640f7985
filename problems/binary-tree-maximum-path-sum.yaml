# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Binary Tree Maximum Path Sum
aliases: [124]
difficulty: hard
topics: [tree, depth-first-search, dynamic-programming]
statement: |
  A path starts at any node of a tree and moves along edges, up or down, without visiting a node twice. It may stop anywhere,
  even where it started, so it always holds at least one node.

  Return the largest total that the values on a path can have in the binary tree at `root`.
constraints:
  - The tree has 1 to 30,000 nodes.
  - Each value is from −1,000 to 1,000.
hints:
  - Every path has one highest node. What does the path look like on each side of it?
  - A parent can extend only a path that runs straight down from its child, and need not if that path's sum is negative.
  - Let a function return the best sum straight down from a node. On the way, try the node with both its sides as a whole path.
target: { time: n, memory: n }
editorial: |
  A path is fixed by its two ends, so a search from every node tries them all in O(n²) time.

  **The idea.** Group the paths by their highest node. Such a path is that node with up to two arms, each running straight down
  from a child. So let a function return the gain of a node: the best sum of a path straight down from it, or 0 if it is
  better to take nothing. With the gains `left` and `right` of its children, a node does two things. It offers
  `value + left + right` as the answer, and it returns `value + max(left, right)`, or 0 if that is negative.

  **Why it is right.** The two arms lie in different subtrees, so each can be chosen as the best on its own. Every path has a
  highest node, and every node makes its offer. The offer always includes the node itself, so the empty path is never counted.

  **Cost.** O(n) time, and a stack as deep as the tree. No sum is beyond ±3 × 10⁷.

  **Usual mistakes.**
  - Starting the best sum at 0. When every value is negative, the answer is the largest of them.
  - Returning both arms to the parent, which makes a fork rather than a path.
  - Always taking an arm, even when it lowers the sum.
approaches:
  best-arms.ts: Returns the best way straight down from each node, and tries each node as the top of the path. O(n) time.
  leaves-first.ts: The same sums, taken in reverse level order from a table. O(n) time and memory, with no recursion.

function: maxPathSum
params:
  root: { type: binary-tree, length: 1..30000, items: { type: int, range: -1000..1000 } }
returns: int
loose: true

examples:
  - input: { root: [-2, 6, 4, -5, 3] }
    output: 11
    explanation: The path is 3, 6, −2, 4.
  - input: { root: [-7, -3, -8] }
    output: -3

reference: best-arms.ts
expect:
  starts-at-zero.ts: wrong-answer
  returns-both-arms.ts: wrong-answer
  keeps-losing-arms.ts: wrong-answer
