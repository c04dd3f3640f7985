# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Validate Binary Search Tree
difficulty: medium
topics: [tree, depth-first-search]
statement: |
  Return whether the binary tree at `root` is a search tree.

  In a search tree, each node's value is greater than every value in its left subtree and less than every value in its
  right subtree. So no value appears twice.
hints:
  - Comparing a node with its two children is not enough. Draw a tree of three nodes that shows why.
  - Each ancestor of a node limits its value, from above or from below.
  - Pass down the open interval that a subtree must lie in, and start with one that excludes no 32-bit value. Or check that an in-order walk always rises.
approaches:
  bounds.ts: Passes down the interval that each subtree must lie in. O(n) time, and recursion as deep as the tree.
  in-order.ts: Walks the tree in order with its own stack and checks that the values rise. O(n) time, with no recursion.
  whole-subtrees.ts: Compares each node with everything under it, as the definition says. O(n²) on a chain, which these bounds still allow.

function: isValidBST
params:
  root:
    type: binary-tree
    length: 1..10000
    items: { type: int, range: -2147483648..2147483647 }
returns: bool

examples:
  - input: { root: [6, 3, 9, 1, 4] }
    output: true
  - input: { root: [6, 3, 9, null, null, 10, 12] }
    output: false
    explanation: The 10 is to the left of the 9.

reference: bounds.ts
expect:
  children-only.ts: wrong-answer
  int-limits.ts: wrong-answer
  allows-equal.ts: wrong-answer
  zero-is-no-bound.ts: wrong-answer
