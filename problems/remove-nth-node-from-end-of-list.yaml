# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Remove Nth Node From End of List
aliases: [19]
difficulty: medium
topics: [linked-list, two-pointers]
statement: |
  Count the nodes of the list at `head` from its end, so that the last is number 1. Remove node number `n`, and return the head
  of what is left.

  Try to do it in one pass, though that is not judged.
constraints:
  - The list has 1 to 30 nodes, with values from 0 to 100.
  - n is at least 1, and at most the number of nodes.
hints:
  - To remove a node, which node do you have to reach? What if there is none?
  - Two pointers that move in step keep their distance. Where is the one behind when the one in front reaches the last node?
  - Start both at a dummy node before the head, and give one a lead of `n`. When it is on the last node, the other is just before the node to remove.
target: { time: n, memory: 1 }
editorial: |
  One pass can count the nodes, and a second can walk to the node before the one to remove. That is already O(L) time for L nodes.

  **The idea.** A single pass is enough if a second pointer follows `n` nodes behind the first. The gap measures the distance from
  the end before we know where the end is. Both start at a dummy node, so that the head too has a node before it.

  **Why it is right.** The gap never changes. When the leading pointer is on the last node, which is number 1 from the end, the
  other is on number `n + 1`. The node after that is the one to remove, and linking past it does so.

  **Cost.** O(L) time and O(1) memory.

  **Usual mistakes.**
  - Forgetting that the head itself goes when `n` is the length of the list.
  - Returning `head` instead of the node after the dummy.
  - A gap that is one too long or too short. Try it on a list of one node.
approaches:
  fixed-gap.ts: Moves two pointers that are n nodes apart until the first is at the end. One pass, and O(1) memory.
  count-first.ts: Counts the nodes, then walks to the right place. Two passes, and O(1) memory.

function: removeNthFromEnd
params:
  head: { type: linked-list, length: 1..30, items: { type: int, range: 0..100 } }
  n: { type: int, range: 1..head.length }
returns: linked-list
loose: true

examples:
  - input: { head: [8, 0, 15, 4], n: 3 }
    output: [8, 15, 4]
  - input: { head: [6, 9], n: 2 }
    output: [9]

reference: fixed-gap.ts
expect:
  keeps-the-head.ts: wrong-answer
  removes-by-value.ts: wrong-answer
