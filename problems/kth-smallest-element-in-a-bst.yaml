# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Kth Smallest Element in a BST
aliases: [230]
difficulty: medium
topics: [tree, binary-search-tree, depth-first-search]
statement: |
  `root` is a binary search tree: each node's value is greater than all those in its left subtree, and less than all those
  in its right subtree.

  Return the value that would stand in place `k`, counted from 1, if the tree's values were listed from smallest to largest.
constraints:
  - The tree has 1 to 10,000 nodes, whose depths add up to at most 2 × 10⁶.
  - The values are different, and each is from 0 to 10,000.
  - k is from 1 to the number of nodes.
hints:
  - Where is the smallest value of a search tree? Where is the next one?
  - An in-order walk meets the values in rising order.
  - Walk in order with your own stack, count the nodes as you take them off it, and stop at number `k`.
target: { time: n, memory: n }
editorial: |
  Collecting the values and sorting them takes O(n log n) time, and makes no use of the order that the tree already has.

  **The idea.** Walk the tree in order, and stop at the `k`th node. With a stack of your own, stopping is just a return: go left as
  far as you can, pushing each node; pop one and count it; then do the same from its right child.

  **Why it is right.** Everything in a node's left subtree is smaller than the node, and everything in its right subtree is larger.
  The walk visits them in that order, so it meets all the values in rising order.

  **Cost.** O(h + k) time and O(h) memory in a tree of height h. If there were many such questions, you would keep in each node
  the size of its subtree. One descent then answers a question in O(h) time, and insertions can keep the sizes up to date.

  **Usual mistakes.**
  - Counting a node before its left subtree.
  - Passing the count to recursive calls by value, so that the caller never sees it change.
  - Using 0 for "not found yet", though 0 can be the answer.
approaches:
  in-order-stack.ts: Walks in order with its own stack, and stops at the kth node. O(h + k) time and O(h) memory.
  collect-all.ts: Lists every value in order and reads off one. O(n) time and memory, whatever k is.

function: kthSmallest
params:
  root: { type: binary-tree, length: 1..10000, sorted: true, distinct: true, items: { type: int, range: 0..10000 } }
  k: { type: int, range: "1..root.filter((value) => value !== null).length" }
returns: int
loose: true

examples:
  - input: { root: [20, 8, 31, 3, 14], k: 3 }
    output: 14
    explanation: In order, the values are 3, 8, 14, 20 and 31.
  - input: { root: [0, null, 6], k: 1 }
    output: 0

reference: in-order-stack.ts
expect:
  counts-on-the-way-down.ts: wrong-answer
  zero-is-not-found.ts: wrong-answer
