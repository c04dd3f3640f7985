# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Validate Binary Search Tree
aliases: [validate-binary-search-tree, 98]
difficulty: medium
topics: [tree, depth-first-search]
statement: |
  Return whether the binary tree at `root` is a search tree.

  In a search tree, each node's value is greater than every value in its left subtree and less than every value in its
  right subtree. So no value appears twice.
constraints:
  - The tree has 1 to 10,000 nodes.
  - Each value is from −2³¹ to 2³¹ − 1.
hints:
  - Comparing a node with its two children is not enough. Draw a tree of three nodes that shows why.
  - Each ancestor of a node limits its value, from above or from below.
  - Pass down the open interval that a subtree must lie in, and start with one that excludes no 32-bit value. Or check that an in-order walk always rises.
target: { time: n, memory: n }
editorial: |
  The definition compares each node with everything under it, which takes O(n²) time on a chain. Comparing it with its two
  children alone is quick but wrong: a node deep in the left subtree can be larger than the root, and still fit its own parent.

  **The idea.** Turn the comparisons round, and check each node against its ancestors. Those at which the path went left are
  upper bounds, and those at which it went right are lower bounds. Only the tightest of each kind matters, so pass an open
  interval down the tree. Going left, the node's value becomes the upper end. Going right, it becomes the lower end.

  **Why it is right.** The definition has one condition for each pair of a node and an ancestor. A value that lies in its interval
  is a tighter bound than the one that it replaces, so the interval always stands for the conditions of all the ancestors together.

  **Cost.** O(n) time, and a stack as deep as the tree. Checking that an in-order walk always rises costs the same.

  **Usual mistakes.**
  - Comparing a node with its children only.
  - Starting from the ends of the 32-bit range, which a node may hold. Use 64 bits, infinity or null.
  - Allowing equal values.
  - Testing an optional bound for truth, which ignores a bound of 0.
approaches:
  bounds.ts: Passes down the interval that each subtree must lie in. O(n) time, and recursion as deep as the tree.
  in-order.ts: Walks the tree in order with its own stack and checks that the values rise. O(n) time, with no recursion.
  whole-subtrees.ts: Compares each node with everything under it, as the definition says. O(n²) on a chain, which these bounds allow in a fast language, but not in Python.

function: isValidBST
params:
  root:
    type: binary-tree
    length: 1..10000
    items: { type: int, range: -2147483648..2147483647 }
returns: bool
loose: true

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
