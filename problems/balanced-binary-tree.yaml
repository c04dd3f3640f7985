# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Balanced Binary Tree
aliases: [110]
difficulty: easy
topics: [tree, depth-first-search]
statement: |
  A tree's height is its number of levels, and 0 if it is empty. A node is balanced when the heights of its left and right
  subtrees differ by at most 1.

  Return whether every node of the binary tree at `root` is balanced. That holds for an empty tree.
constraints:
  - The tree has 0 to 5,000 nodes, whose depths add up to at most 2 × 10⁶.
  - Each value is from −10,000 to 10,000.
hints:
  - The root can be balanced while a node under it is not.
  - To find a node's height you need the heights of its subtrees, which are just what its own test needs.
  - Let one function return a subtree's height, or −1 if any node in it is out of balance.
target: { time: n, memory: n }
editorial: |
  Following the definition, you measure both subtrees of the root, compare them, and repeat for each child. Every node is then
  measured again for each of its ancestors.

  **The idea.** Work from the leaves up, and test each node at the moment when its two heights are at hand. One function returns
  the height of a subtree, or −1 to say that something in it is out of balance. A node passes −1 on if a child gave it, or if
  its own heights differ by more than 1.

  **Why it is right.** A subtree is balanced throughout exactly when both its subtrees are and its root is. Those are the three
  tests that the function makes, and when all pass, the heights that it compared were true ones.

  **Cost.** O(n) time, and a stack as deep as the tree.

  **Usual mistakes.**
  - Testing only the root.
  - Comparing the deepest leaf with the shallowest. In a balanced tree they can be many levels apart.
  - Treating −1 as a height. Two subtrees that both fail then look equally tall.
approaches:
  bottom-up.ts: Returns each height, or −1 once a node is out of balance. O(n) time.
  top-down.ts: Measures both subtrees at every node, as the definition says. Plainer, but it visits a node once for each ancestor.

function: isBalanced
params:
  root: { type: binary-tree, length: 0..5000, items: { type: int, range: -10000..10000 } }
returns: bool
loose: true

examples:
  - input: { root: [5, 1, 8, null, 3] }
    output: true
  - input: { root: [4, 6, 2, 9, null, null, 7, 1, null, 3] }
    output: false
    explanation: The root is balanced, but the subtrees of the 6 have heights 2 and 0.

reference: bottom-up.ts
expect:
  root-only.ts: wrong-answer
  leaf-depths.ts: wrong-answer
  failure-as-height.ts: wrong-answer
