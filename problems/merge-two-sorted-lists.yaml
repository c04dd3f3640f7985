# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Merge Two Sorted Lists
aliases: [21]
difficulty: easy
topics: [linked-list, two-pointers]
statement: |
  The linked lists `list1` and `list2` each have their values in non-decreasing order. Join their nodes into one list in
  non-decreasing order, and return its head.

  Do it by changing the links, without making a second set of nodes. That is not judged.
constraints:
  - Each list has 0 to 50 nodes, in non-decreasing order.
  - Values are from −100 to 100.
hints:
  - Which nodes could be the first of the result?
  - Once you have taken that node, what is left is the same problem. What can you do when one list runs out?
  - Start from a dummy node, and keep hanging the smaller of the two heads on the end. Finish by hanging on whatever is left.
target: { time: n, memory: 1 }
editorial: |
  Collecting all the values and sorting them takes O(n log n) time and O(n) memory, and ignores the order that was given.

  **The idea.** The smallest node that is left is always at the head of one of the two lists. Move it to the end of the result, and
  repeat. A dummy node before the result means that the first node needs no special case.

  **Why it is right.** Each head is the smallest of its list, so the smaller head is the smallest of all that remain, and the nodes
  are taken in order. When one list runs out, the other is sorted and no smaller than anything taken, so one link attaches it.

  **Cost.** O(m + n) time and O(1) memory.

  **Usual mistakes.**
  - Forgetting the rest of the list that has not run out.
  - Returning the dummy instead of the node after it.
  - Moving on in both lists when their heads are equal, which loses a node.
approaches:
  take-smaller-head.ts: Moves the smaller head to the end of the result until a list runs out. O(m + n) time and O(1) memory.
  recursive.ts: Puts the smaller head in front of the merge of the rest. O(m + n) time, and a stack frame for every node.

function: mergeTwoLists
params:
  list1: { type: linked-list, length: 0..50, sorted: true, items: { type: int, range: -100..100 } }
  list2: { type: linked-list, length: 0..50, sorted: true, items: { type: int, range: -100..100 } }
returns: linked-list
loose: true

examples:
  - input: { list1: [-3, 5, 8], list2: [2, 5, 9, 12] }
    output: [-3, 2, 5, 5, 8, 9, 12]
  - input: { list1: [6, 7], list2: [] }
    output: [6, 7]

reference: take-smaller-head.ts
expect:
  forgets-the-rest.ts: wrong-answer
  drops-equal-head.ts: wrong-answer
