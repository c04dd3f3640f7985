# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Construct Binary Tree from Preorder and Inorder Traversal
aliases: [105]
difficulty: medium
topics: [tree, hash-table, divide-and-conquer]
statement: |
  A binary tree whose values are all different was written down in two ways:

  - `preorder` lists a node, then its left subtree, then its right subtree.
  - `inorder` lists a node's left subtree, then the node, then its right subtree.

  Rebuild the tree and return its root.
constraints:
  - The tree has 1 to 3,000 nodes.
  - Its values are different, and each is from −3,000 to 3,000.
  - The two lists do come from one tree.
hints:
  - One of the lists tells you the root at once.
  - Find the root in `inorder`. What is on each side of it, and where are those values in `preorder`?
  - Recurse on ranges of `inorder`, left before right, and take each root from the next place in `preorder`. A hash map finds it in `inorder`.
target: { time: n, memory: n }
editorial: |
  The first value of `preorder` is the root. In `inorder`, the values before it are its left subtree and those after it are its
  right subtree. That also says where to cut `preorder`, so you can slice both lists and recurse. The searching and the copying
  take O(n²) time on a deep tree.

  **The idea.** Remove both costs. Map each value to its place in `inorder` once, and pass a range of places rather than a
  slice. `preorder` needs no range at all, only a cursor: each call takes the next value as its root, builds the left part of its
  range, and then the right part.

  **Why it is right.** The calls make a node, then its left subtree, then its right subtree, which is the very order of
  `preorder`. So the cursor is always at the root of the range at hand. The values are different, so that root splits the range
  in only one way.

  **Cost.** O(n) time and memory.

  **Usual mistakes.**
  - Building the right subtree first, while the cursor is still at the left one.
  - Using a place in `inorder` as the size of the left subtree. That holds only when the range starts at 0.
  - Mixing ranges that include their end with ranges that do not.
approaches:
  split-ranges.ts: Takes the roots from `preorder` in turn, and splits ranges of `inorder` with a hash map. O(n) time.
  stack.ts: Hangs each value on the left of the one before, until `inorder` shows that a subtree has ended. O(n) time, with no map or recursion.

function: buildTree
params:
  preorder: { type: list, length: 1..3000, distinct: true, items: { type: int, range: -3000..3000 } }
  inorder: { type: list, length: preorder.length, distinct: true, items: { type: int, range: -3000..3000 } }
returns: binary-tree
loose: true

examples:
  - input: { preorder: [4, 8, 1, 6, 2], inorder: [8, 1, 4, 2, 6] }
    output: [4, 8, 6, null, 1, 2]
  - input: { preorder: [5, 0], inorder: [5, 0] }
    output: [5, null, 0]

reference: split-ranges.ts
expect:
  assumes-search-tree.ts: wrong-answer
  place-as-size.ts: [wrong-answer, runtime-error]
