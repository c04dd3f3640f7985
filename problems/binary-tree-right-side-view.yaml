# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Binary Tree Right Side View
aliases: [199]
difficulty: medium
topics: [tree, breadth-first-search]
statement: |
  Seen from the right, each level of a binary tree shows only its rightmost node. Return the values of those nodes for the
  tree at `root`, starting with the root's level.
constraints:
  - The tree has 0 to 100 nodes.
  - Each value is from −100 to 100.
hints:
  - Can a node in the root's left subtree be seen?
  - The answer has one value for each level. Which walk deals with a tree one level at a time?
  - Make each level from the children of the one before, from left to right, and record its last value.
target: { time: n, memory: n }
editorial: |
  Following right children from the root gives the start of the answer. But where that path ends, a deeper part of the tree
  shows from behind it, and that part can be anywhere. So every node may need a look.

  **The idea.** Walk the tree level by level. Keep the nodes of a level in a list from left to right, record the value of the
  last, and replace the list with their children.

  **Why it is right.** Taking the parents from left to right, and each left child before the right one, lists the next level from
  left to right. So the last of each list is the rightmost node of its level.

  **Cost.** O(n) time, and memory for the widest level. A depth-first walk that goes right first also works: the first node that
  it meets at each depth is the one to record.

  **Usual mistakes.**
  - Following one path, even one that turns left where it cannot go right.
  - Recording every right child. One may be hidden, and a left child may be seen.
  - Forgetting the empty tree.
approaches:
  last-of-each-level.ts: Walks level by level and records the last node of each. O(n) time, and memory for the widest level.
  right-first.ts: Walks depth first, right before left, and records the first node at each depth. O(n) time, and recursion as deep as the tree.

function: rightSideView
params:
  root: { type: binary-tree, length: 0..100, items: { type: int, range: -100..100 } }
returns: { type: list, items: int }
loose: true

examples:
  - input: { root: [7, 2, 9, 6, 4] }
    output: [7, 9, 4]
    explanation: The 9 has no children, so the 4 shows under it.
  - input: { root: [8, 5] }
    output: [8, 5]

reference: last-of-each-level.ts
expect:
  one-path.ts: wrong-answer
  zero-is-unseen.ts: wrong-answer
