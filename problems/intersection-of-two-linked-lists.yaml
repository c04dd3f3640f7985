# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Intersection of Two Linked Lists
difficulty: easy
topics: [linked-list, two-pointers]
statement: |
  Two lists may run into one another and share every node from there on. Return the first shared node, or null if there is none.
  Nodes with equal values need not be the same node. Leave both lists as you found them.

  A case writes out both lists, and says with `skipA` and `skipB` how many nodes of each come before the shared ones. Your function
  is given only the two heads.

function: getIntersectionNode
params:
  listA: { type: linked-list, called: headA, unchanged: true, length: 1..30000, items: { type: int, range: 1..100000 } }
  listB:
    type: linked-list
    called: headB
    unchanged: true
    joins: listA
    at: skipA
    length: 1..30000
    items: { type: int, range: 1..100000 }
  skipA: { type: int, range: 0..listA.length }
  skipB: { type: int, hidden: true, equals: listB.length - listA.length + skipA }
  intersectVal: { type: int, hidden: true, equals: "listA[skipA] ?? 0" }
returns: { type: node, of: listA, nullable: true }

examples:
  - input: { listA: [2, 7, 5, 3], listB: [9, 6, 7, 5, 3], skipA: 2, skipB: 3 }
    output: 2
    explanation: The lists meet at the 5. Each has a 7 of its own before it.
  - input: { listA: [1, 2], listB: [2], skipA: 2, skipB: 1 }
    output: null

reference: switch-heads.ts
