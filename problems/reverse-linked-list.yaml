# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Reverse Linked List
difficulty: easy
topics: [linked-list]
statement: |
  Reverse the singly linked list that starts at `head`, and return the head of the result. The list may be empty.

  Try to do it by changing the links, without making new nodes.
hints:
  - Every link must end up pointing at the node before it. What should the first node's link become?
  - Once you change a node's link, you cannot reach the rest of the list, unless you saved it first.
  - Keep two heads, of the part already reversed and of the rest. Move one node at a time from the rest to the front of the reversed part.
approaches:
  turn-links.ts: Turns one link at a time in a single pass. O(n) time and constant memory.
  recursive.ts: Reverses the rest of the list, then hangs the first node on its end. O(n) time, and a stack frame for every node.

function: reverseList
params:
  head:
    type: linked-list
    length: 0..5000
    items: { type: int, range: -5000..5000 }
returns: { type: linked-list, items: int }
stdin: [head.length, head]

examples:
  - input: { head: [3, 1, 4, 1, 5] }
    output: [5, 1, 4, 1, 3]
  - input: { head: [] }
    output: []

reference: turn-links.ts
expect:
  leaves-a-cycle.ts: wrong-answer
  stops-early.ts: wrong-answer
  assumes-a-node.ts: runtime-error
