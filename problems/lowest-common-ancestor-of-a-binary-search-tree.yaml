# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Lowest Common Ancestor of a Binary Search Tree
aliases: [235]
difficulty: medium
topics: [tree, binary-search-tree]
statement: |
  `p` and `q` are two different nodes of the binary search tree at `root`. Return the deepest node that has both of them in its
  subtree. A node is part of its own subtree.
constraints:
  - The tree has 2 to 30,000 nodes, on at most 2,000 levels.
  - Values are from −10⁹ to 10⁹, and all differ. Those in a node's left subtree are smaller than its own, and those in its right are larger.
  - p and q are different nodes of the tree, and either may have the smaller value.
hints:
  - Standing at the root, can you tell which side `p` is on without searching for it?
  - If both nodes are on the same side, the answer is on that side too. What if they are not?
  - Walk down from the root, and stop at the first node whose value lies between those of `p` and `q`, ends included.
target: { time: n, memory: 1 }
editorial: |
  In any binary tree, one can search for both nodes and see where the two paths from the root part. That may visit every node.

  **The idea.** In a search tree, a comparison tells which way each path goes. Follow both at once: go left while both values
  are smaller than the node's, and right while both are larger.

  **Why it is right.** The node at hand always has both `p` and `q` in its subtree. If both are on one side, the child on that
  side has them too, and is deeper. Otherwise they are on different sides, or one of them is the node itself. Then neither
  child has both, so the node is the deepest that does.

  **Cost.** O(h) time for a tree of h levels, which is O(log n) if it is balanced, and O(1) memory.

  **Usual mistakes.**
  - Assuming that `p` has the smaller value.
  - Walking on past `p` or `q`. A node can be its own ancestor.
  - Testing the sign of `(node.val - p.val) * (node.val - q.val)` in 32 bits, where the product overflows.
approaches:
  walk-down.ts: Walks down until the two values are no longer on the same side. O(h) time for h levels, and O(1) memory.
  search-both-sides.ts: Looks for the nodes in both subtrees, and ignores the order. O(n) time, and it works in any binary tree.

function: lowestCommonAncestor
params:
  root:
    { type: binary-tree, length: 2..30000, sorted: true, distinct: true, items: { type: int, range: -10**9..10**9 } }
  p: { type: node, of: root }
  q: { type: node, of: root, where: it !== p }
returns: { type: node, of: root }
loose: true

examples:
  - input: { root: [8, 3, 12, 1, 5], p: 1, q: 5 }
    output: 3
  - input: { root: [8, 3, 12, 1, 5], p: 5, q: 8 }
    output: 8
    explanation: The 5 is in the subtree of the 8, and so is the 8 itself.

reference: walk-down.ts
expect:
  assumes-p-is-smaller.ts: wrong-answer
  product-in-32-bits.ts: wrong-answer
  stops-above.ts: wrong-answer
