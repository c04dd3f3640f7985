# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Same Tree
aliases: [100]
difficulty: easy
topics: [tree, depth-first-search]
statement: |
  Return whether the binary trees at `p` and `q` are equal: they have the same shape, and the same value at each place in it.
constraints:
  - Each tree has 0 to 100 nodes.
  - Each value is from −10,000 to 10,000.
hints:
  - Two different trees can give the same values in a walk. What does the walk leave out?
  - Walk both trees at once, and always take the same turn in each.
  - Two empty trees are equal, and an empty one differs from any other. Otherwise compare the values, the left subtrees and the right subtrees.
target: { time: n, memory: n }
editorial: |
  You could write each tree out as a list and compare the lists. That is right only if the list fixes the shape, as a preorder
  walk with a mark for each missing child does, and it builds both lists even when the roots differ.

  **The idea.** Walk the two trees together. If either node is missing, they match only when both are. Otherwise they match when
  their values are equal, their left subtrees match and their right subtrees match.

  **Why it is right.** The two nodes of a call are always reached by the same turns. If the trees differ, there is a highest place
  at which they do. All the nodes above it match, so the walk gets there, unless it has already found another difference.

  **Cost.** O(n) time, and a stack as deep as the shallower tree.

  **Usual mistakes.**
  - Comparing walks that skip missing children. A left child then looks like a right one.
  - Writing a missing child as 0 or −1, which a node may hold.
  - Reading a value before checking that both nodes exist.
approaches:
  walk-together.ts: Compares the roots and then each pair of subtrees. O(n) time, and it stops at the first difference.
  write-out.ts: Writes each tree as text that fixes its shape, and compares the texts. O(n) time and memory.

function: isSameTree
params:
  p: { type: binary-tree, length: 0..100, items: { type: int, range: -10000..10000 } }
  q: { type: binary-tree, length: 0..100, items: { type: int, range: -10000..10000 } }
returns: bool
loose: true

examples:
  - input: { p: [6, 4, 9, null, 5], q: [6, 4, 9, null, 5] }
    output: true
  - input: { p: [6, 4, 9, null, 5], q: [6, 4, 9, 5] }
    output: false
    explanation: The 5 is a right child in one tree and a left child in the other.

reference: walk-together.ts
expect:
  values-only.ts: wrong-answer
  missing-is-zero.ts: wrong-answer
  in-order-with-gaps.ts: wrong-answer
