# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Reverse Linked List
aliases: [206]
difficulty: easy
topics: [linked-list]
statement: |
  Reverse the singly linked list that starts at `head`, and return the head of the result. The list may be empty.

  Try to do it by changing the links, without making new nodes. That is not judged.
constraints:
  - The list has 0 to 5,000 nodes.
  - Values are from −5,000 to 5,000.
hints:
  - Every link must end up pointing at the node before it. What should the first node's link become?
  - Once you change a node's link, you cannot reach the rest of the list, unless you saved it first.
  - Keep two heads, of the part already reversed and of the rest. Move one node at a time from the rest to the front of the reversed part.
target: { time: n, memory: 1 }
editorial: |
  One could copy the values into an array and build a new list from its end, but that takes O(n) memory.

  **The idea.** The nodes can stay where they are, since only the links have to turn round. Keep two lists, the part that has been
  reversed and the rest, and move nodes from the front of the rest to the front of the reversed part.

  **Why it is right.** After k moves, the reversed part holds the first k nodes from last to first, and the rest is untouched.
  The next node belongs before all k of them, which is where it goes. When the rest is empty, the reversed part is the answer.

  **Cost.** O(n) time and O(1) memory. Recursion takes the same time, and a stack frame for each node.

  **Usual mistakes.**
  - Changing a node's link before saving where it led, which loses the rest of the list.
  - Leaving the old head's link as it was, which makes a cycle. The reversed part must start out empty.
  - Stopping at the last node instead of after it.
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
loose: true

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
