# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Linked List Cycle
aliases: [141]
difficulty: easy
topics: [linked-list, two-pointers]
statement: |
  Return whether following `next` from `head` goes on for ever, because the last node points back to a node of the list. Try to
  use constant memory, though that is not judged.

  A case says with `pos` which node the last one points to, counted from 0, or -1 for none. Your function is not given `pos`.
constraints:
  - The list has 0 to 10,000 nodes.
  - Values are from −100,000 to 100,000, and may repeat.
  - pos is −1 or the index of a node.
hints:
  - A list with a cycle brings you to some node a second time. How could you notice that, given enough memory?
  - Two runners go round a track at different speeds. What must happen sooner or later?
  - Move one pointer a node at a time, and another two at a time. Either the fast one finds the end, or they land on the same node.
target: { time: n, memory: 1 }
editorial: |
  Keeping a set of the nodes visited finds the first repeat in O(n) time, but takes O(n) memory.

  **The idea.** Send two pointers down the list, a slow one that takes one step at a time and a fast one that takes two. On a
  cycle, the fast one comes up behind the slow one.

  **Why it is right.** With no cycle, the fast pointer stays ahead and reaches the end. With one, both pointers are on it
  after at most n rounds. From then on, the distance from the fast one forward to the slow one falls by exactly 1 each round.
  It cannot skip 0, so they meet before the slow one has done a lap.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Comparing values instead of nodes. Different nodes may hold the same value.
  - Taking two steps without checking that the first one leads to a node.
  - Comparing the pointers before they have moved, when both are still at the head.
approaches:
  two-speeds.ts: A fast pointer either finds the end or catches up with a slow one. O(n) time and O(1) memory.
  set-of-nodes.ts: Remembers every node that it visits. O(n) time and O(n) memory.

function: hasCycle
params:
  head: { type: linked-list, length: 0..10000, cycle: pos, items: { type: int, range: -100000..100000 } }
  pos: { type: int, range: -1..head.length - 1 }
returns: bool
loose: true

examples:
  - input: { head: [4, 9, 1, 6], pos: 2 }
    output: true
    explanation: After the 6 comes the 1 again.
  - input: { head: [4, 4], pos: -1 }
    output: false

reference: two-speeds.ts
expect:
  compares-values.ts: wrong-answer
  gives-up-early.ts: wrong-answer
  steps-past-the-end.ts: runtime-error
