# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Invert Binary Tree
aliases: [226]
difficulty: easy
topics: [tree, depth-first-search]
statement: |
  Turn the binary tree at `root` into its mirror image, in which every node's left and right children have changed places.
  Return the root of the result.
constraints:
  - The tree has 0 to 100 nodes.
  - Each value is from −100 to 100.
hints:
  - Draw a tree of three levels beside its mirror image. Where did the root's left subtree go, and what happened inside it?
  - The left subtree of the result is the mirror image of the old right subtree.
  - Swap the two children of a node, then do the same under each of them. An empty tree needs nothing.
target: { time: n, memory: n }
editorial: |
  It is tempting to reverse the values of each level. That works on a full tree, but where children are missing the shape has
  to change too, so it is the links that must move.

  **The idea.** The mirror image of a tree has the same root, the mirrored right subtree on its left, and the mirrored left
  subtree on its right. That sentence is the recursion, and the empty tree ends it.

  **Why it is right.** A node is found by a sequence of left and right turns from the root, and its mirror image by the opposite
  turns. Swapping the children of every node exactly once reverses every turn. The order of the swaps does not matter, so a
  queue or a stack does as well as recursion.

  **Cost.** O(n) time, and a stack as deep as the tree.

  **Usual mistakes.**
  - Assigning the new left child, and then reading it as if it were still the old one.
  - Swapping only where both children exist. An only child changes sides too.
  - Swapping between the two recursive calls, which mirrors one subtree twice and the other never.
approaches:
  swap-children.ts: Mirrors both subtrees and swaps them. O(n) time, and recursion as deep as the tree.
  queue.ts: Visits the nodes level by level and swaps the children of each. O(n) time, with no recursion.

function: invertTree
params:
  root: { type: binary-tree, length: 0..100, items: { type: int, range: -100..100 } }
returns: binary-tree
loose: true

examples:
  - input: { root: [5, 8, 2, 1, 6] }
    output: [5, 2, 8, null, null, 6, 1]
  - input: { root: [3, null, 9] }
    output: [3, 9]

reference: swap-children.ts
expect:
  needs-both-children.ts: wrong-answer
  swaps-between-calls.ts: wrong-answer
