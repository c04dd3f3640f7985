# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Reverse Nodes in k-Group
aliases: [25]
difficulty: hard
topics: [linked-list]
statement: |
  Split the list at `head` into groups of `k` nodes, from the front. Reverse the nodes within each group, and return the head of the
  result. If fewer than `k` nodes are left over at the end, they keep their order.

  Move the nodes, leave their values alone, and try to use constant memory. None of that is judged.
constraints:
  - The list has 1 to 5,000 nodes, with values from 0 to 1,000.
  - k is at least 1, and at most the number of nodes.
hints:
  - You know how to reverse a whole list. What must you find out before you start on a group?
  - A reversed group has to be joined on at both ends. Which of its nodes ends up first, and which last?
  - Keep the node before the group, at first a dummy. Look `k` nodes ahead, reverse the group onto the node that follows it, and move on to the group's old first node.
target: { time: n, memory: 1 }
editorial: |
  With the nodes in an array, it is easy to reverse each slice and link them again, but that takes O(n) memory.

  **The idea.** Reverse one group at a time in place. Keep `before`, the node in front of the group, and first walk `k` nodes on to
  see that the group is whole. Then turn its links as in a plain reversal, but build onto the node after the group instead of onto
  null, so that the far end is joined at once.

  **Why it is right.** Up to `before` the list is finished, and after it the list is untouched. Reversing a group and pointing `before`
  at its old last node finishes `k` more nodes, of which the old first is now the last, and so the next `before`. A short group is
  noticed before any link of it has changed.

  **Cost.** Each node is visited twice: O(n) time and O(1) memory.

  **Usual mistakes.**
  - Reversing the short group at the end.
  - Leaving the last group alone when it has exactly `k` nodes.
  - Not linking the previous group to the new first node, which loses nodes.
approaches:
  group-by-group.ts: Checks that a group is whole, then turns its links in place. O(n) time and O(1) memory.
  recursive.ts: Reverses the first group onto the result for the rest. O(n) time, and a stack frame for every group.

function: reverseKGroup
params:
  head: { type: linked-list, length: 1..5000, items: { type: int, range: 0..1000 } }
  k: { type: int, range: 1..head.length }
returns: linked-list
loose: true

examples:
  - input: { head: [10, 20, 30, 40, 50, 60, 70, 80], k: 3 }
    output: [30, 20, 10, 60, 50, 40, 70, 80]
    explanation: The 70 and the 80 are too few for a group.
  - input: { head: [4, 0, 9, 7], k: 2 }
    output: [0, 4, 7, 9]

reference: group-by-group.ts
expect:
  reverses-the-remainder.ts: wrong-answer
  skips-exact-last-group.ts: wrong-answer
