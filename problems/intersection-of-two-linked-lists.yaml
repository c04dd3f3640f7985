# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Intersection of Two Linked Lists
aliases: [160]
difficulty: easy
topics: [linked-list, two-pointers]
statement: |
  Two lists may run into one another and share every node from there on. Return the first shared node, or null if there is none.
  Nodes with equal values need not be the same node. Leave both lists as you found them. Try to use constant memory, though
  that is not judged.

  A case writes out both lists, and says with `skipA` and `skipB` how many nodes of each come before the shared ones. Your function
  is given only the two heads.
constraints:
  - Each list has 1 to 30,000 nodes, and no cycle.
  - The product of the two lengths is at most 1.5 × 10⁸.
  - Values are from 1 to 100,000.
hints:
  - If you could remember every node of one list, how would you find the answer in the other?
  - The first shared node is equally far from the end of both lists. What would you do if they were equally long?
  - Send a pointer down each list. When one runs off the end, restart it at the other list's head, and wait until they are equal.
target: { time: n, memory: 1 }
editorial: |
  Comparing each node of one list with each node of the other takes O(mn) time. A set of the first list's nodes makes that
  O(m + n), at the price of O(m) memory.

  **The idea.** If the lists were equally long, two pointers that move in step would reach the first shared node together.
  Make them equally long: one pointer walks list A and then list B, and the other walks B and then A.

  **Why it is right.** Say that A has `a` nodes of its own, B has `b`, and `c` are shared. If `a` equals `b`, the pointers meet
  on their first pass. Otherwise one reaches the first shared node on its second pass after `a + c + b` nodes, and the other
  after `b + c + a`, which is the same moment. If nothing is shared, both run off the end together, and null is the answer.

  **Cost.** O(m + n) time and O(1) memory.

  **Usual mistakes.**
  - Comparing values instead of nodes.
  - Jumping from the last node straight to the other head. The pointers are then never both null, and lists that share nothing
    keep them going for ever.
  - Comparing only the nodes that come next, which misses a head that is itself shared.
approaches:
  switch-heads.ts: Two pointers each walk one list and then the other, until they meet. O(m + n) time and O(1) memory.
  set-of-nodes.ts: Remembers the nodes of one list, and looks for them in the other. O(m + n) time and O(m) memory.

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
where: listA.length * listB.length <= 150000000
loose: true

examples:
  - input: { listA: [2, 7, 5, 3], listB: [9, 6, 7, 5, 3], skipA: 2, skipB: 3 }
    output: 2
    explanation: The lists meet at the 5. Each has a 7 of its own before it.
  - input: { listA: [1, 2], listB: [2], skipA: 2, skipB: 1 }
    output: null

reference: switch-heads.ts
expect:
  compares-values.ts: wrong-answer
  misses-shared-head.ts: wrong-answer
  leaves-values-negated.ts: wrong-answer
