# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Reorder List
aliases: [143]
difficulty: medium
topics: [linked-list, two-pointers]
statement: |
  Relink the list that starts at `head` so that it takes its nodes from the two ends in turn: the first, the last, the second,
  the second to last, and so on. Change the list in place, and return nothing.

  Move the nodes, and leave their values alone. That is not judged.
constraints:
  - The list has 1 to 50,000 nodes.
  - Values are from 1 to 1,000.
hints:
  - Look at every second node of the result. Where in the original do those come from, and in what order?
  - The result alternates between the first half and the second half backwards. A singly linked list cannot be walked backwards, but it can be reversed.
  - Find the middle with a slow and a fast pointer. Cut there, reverse the second half, and put one of its nodes after each node of the first.
target: { time: n, memory: 1 }
editorial: |
  Walking to the end for each node that has to move takes O(n²) time. Putting the nodes in an array gives both ends at once, in
  O(n) time but also O(n) memory.

  **The idea.** The result is the first half interleaved with the reverse of the second half. That is three simple steps: find the
  middle, reverse what follows it, and merge two lists by turns.

  **Why it is right.** A pointer that takes two steps for each one of a slow pointer leaves the slow one at the end of the first half,
  which gets the middle node if there is one. The reversed second half starts with the last node, then the second to last, and so
  on. It is never the longer half, so each of its nodes has a node of the first half to follow.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Not cutting the list in the middle, which leaves a cycle.
  - Changing a link while merging, before saving where it led.
  - Losing the middle node of a list of odd length.
approaches:
  reverse-and-merge.ts: Reverses the second half and interleaves it with the first. O(n) time and O(1) memory.
  array-of-nodes.ts: Puts the nodes in an array, and links them from both ends. O(n) time and O(n) memory.

function: reorderList
params:
  head: { type: linked-list, length: 1..50000, items: { type: int, range: 1..1000 } }
result: head
# Walking to the end for each node is slow, but is meant to pass when compiled.
limits: { time: 5s }
loose: true

examples:
  - input: { head: [10, 20, 30, 40, 50, 60] }
    output: [10, 60, 20, 50, 30, 40]
  - input: { head: [7, 3, 9] }
    output: [7, 9, 3]

reference: reverse-and-merge.ts
expect:
  leaves-a-cycle.ts: wrong-answer
  loses-the-middle.ts: wrong-answer
  ends-meet-by-value.ts: wrong-answer
