# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Binary Tree Level Order Traversal
aliases: [binary-tree-level-order-traversal, 102]
difficulty: medium
topics: [tree, breadth-first-search]
statement: |
  Return the values of the binary tree at `root` as one list for each depth, starting with the root's. Within a list,
  the values go from left to right. An empty tree has no lists.
constraints:
  - The tree has 0 to 2,000 nodes.
  - Each value is from −1,000 to 1,000.
hints:
  - Given all the nodes of one level in order, how do you get those of the next?
  - A queue hands out the nodes in the right order. What remains is to know where a level ends.
  - Before you start on a level, note how many nodes the queue holds, and take exactly that many.
target: { time: n, memory: n }
editorial: |
  You could walk the whole tree once for each depth, and collect the nodes at that depth. On a chain, that takes O(n²) time.

  **The idea.** Each level is made of the children of the level before. Start with a list that holds the root. Record its
  values, replace it with the children of its nodes, and repeat until it is empty. This is breadth-first search. A single queue
  does the same, if you note its length before each level and take exactly that many nodes.

  **Why it is right.** Suppose that the list holds one level from left to right. Every node of the next level has its parent in
  it. Children of a parent further left are further left themselves, so taking the parents in order, and each left child before
  the right one, gives the next level in order.

  **Cost.** O(n) time. Besides the answer, memory for the widest level, which can be half the tree.

  **Usual mistakes.**
  - Reading the queue's length on every turn of the inner loop, while children are being added.
  - Returning one empty level for an empty tree.
  - Testing a value for truth to find missing nodes, which drops those that hold 0.
approaches:
  level-by-level.ts: Makes each level from the children of the one before. O(n) time, and working memory for the widest level.
  depth-first.ts: Walks left before right, and adds each value to the list of its depth. O(n) time, and recursion as deep as the tree.

function: levelOrder
params:
  root:
    type: binary-tree
    length: 0..2000
    items: { type: int, range: -1000..1000 }
returns: { type: list, items: { type: list, items: int } }
loose: true

examples:
  - input: { root: [8, 2, 6, null, 5, 7, 1] }
    output: [[8], [2, 6], [5, 7, 1]]
  - input: { root: [4] }
    output: [[4]]

reference: level-by-level.ts
expect:
  moving-length.ts: wrong-answer
  empty-level.ts: wrong-answer
  drops-zeros.ts: wrong-answer
