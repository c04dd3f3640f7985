# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: N-ary Tree Level Order Traversal
aliases: [429]
difficulty: medium
topics: [tree, breadth-first-search]
statement: |
  Each node of the tree at `root` has a list of `children`. Return the values of each level from left to right, the root's first.

  A case writes the tree in level order, with a null after the root and after each node's children.
constraints:
  - The tree has 0 to 10,000 nodes, on at most 1,000 levels.
  - Values are from 0 to 10,000.
hints:
  - Suppose that you have all the nodes of one level, in order. Where do you find those of the next?
  - A queue gives out the nodes level by level. The difficulty is to tell where one level ends.
  - Keep the current level in a list. Record its values, then replace it with all its nodes' children, until it is empty.
target: { time: n, memory: n }
editorial: |
  One could walk the whole tree once for each depth, and pick out the nodes at that depth. That takes O(nh) time for h levels.

  **The idea.** Each level can be made from the one above it, so work downwards a level at a time. This is breadth-first search,
  with a list for each level in place of a single queue.

  **Why it is right.** The first level is the root alone. The nodes of any other level are exactly the children of the level
  above. From left to right they come in the order of their parents, and then in the order of each parent's `children`, which
  is the order in which we collect them.

  **Cost.** Each node is handled once: O(n) time, and memory for the widest level besides the answer.

  **Usual mistakes.**
  - Returning one empty level for an empty tree, which has no levels.
  - Looping up to the queue's length while the children are being added to it. Take the length first.
  - Making a row for each node's children. Cousins belong in the same row.
approaches:
  level-by-level.ts: Makes each level from the children of the one above. O(n) time, and memory for the widest level.
  depth-first.ts: Visits the nodes depth first, and adds each value to the row for its depth. O(n) time, and a stack frame for each level.

function: levelOrder
params:
  root: { type: n-ary-tree, length: 0..10000, items: { type: int, range: 0..10000 } }
returns: { type: list, items: { type: list, items: int } }
loose: true

examples:
  - input: { root: [7, null, 2, 9, 4, null, null, 1, 8] }
    output: [[7], [2, 9, 4], [1, 8]]
    explanation: The root has the children 2, 9 and 4. The 2 has none, and the 9 has 1 and 8.
  - input: { root: [] }
    output: []

reference: level-by-level.ts
expect:
  row-for-each-parent.ts: wrong-answer
  stack-reverses-children.ts: wrong-answer
  assumes-a-root.ts: runtime-error
