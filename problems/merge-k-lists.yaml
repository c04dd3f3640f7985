# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Merge k Sorted Lists
aliases: [merge-k-sorted-lists, 23]
difficulty: hard
topics: [linked-list, heap, divide-and-conquer]
statement: |
  Each of the linked lists in `lists` has its values in non-decreasing order. Any of them may be empty, and there may be
  no lists at all.

  Join all their nodes into one list in non-decreasing order, and return its head.
constraints:
  - There are 0 to 10,000 lists, each of 0 to 500 nodes in non-decreasing order.
  - They have at most 10,000 nodes in all.
  - Values are from −10,000 to 10,000.
hints:
  - Start by merging two lists. A dummy node before the head keeps that short.
  - If you merge the lists into the result one after another, how often is an early node visited?
  - Merge the lists in pairs, then the results in pairs, and so on. Or keep the head of every list in a min-heap.
target: { time: n log n, memory: n }
editorial: |
  Two sorted lists are merged by taking the smaller head again and again. Merging k lists into the result one after another
  works, but walks over the early nodes every time, which is O(nk) for n nodes.

  **The idea.** Merge the lists in pairs, then the results in pairs, and so on, as merge sort does. A node then takes part in one
  merge a round, and each round halves the number of lists.

  **Why it is right.** Merging two sorted lists gives a sorted list of all their nodes. So after each round the lists are still
  sorted and still hold every node, provided that a list with no partner is carried over. The last one left is the answer.

  **Cost.** About log₂ k rounds, or O(k + n log k) time. Only the heads need memory. A min-heap of the k heads costs the same,
  and gives the nodes one at a time, which suits lists that arrive as streams.

  **Usual mistakes.**
  - Losing the last list of a round that has an odd number.
  - Forgetting that there may be no lists, and that any list may be empty.
  - In Python, putting `(value, node)` on a heap. Equal values then make it compare nodes, which fails.
approaches:
  pair-up.ts: Merges the lists in pairs, halving their number each round. O(n log k) for n nodes in k lists, and it needs no heap.
  sort-values.ts: Sorts all the values and builds a new list. O(n log n) time and O(n) memory, and it ignores the order that it was given.
  one-by-one.ts: Merges each list into the result in turn. O(nk), which these bounds still allow.

function: mergeKLists
params:
  lists:
    type: list
    length: 0..10000
    totalLength: 0..10000
    items:
      type: linked-list
      length: 0..500
      sorted: true
      items: { type: int, range: -10000..10000 }
returns: { type: linked-list, items: int }

# Searching all the heads for each node is slow, but is meant to pass.
limits: { timeIn: { python: 16s } }
loose: true

examples:
  - input: { lists: [[2, 5, 9], [1, 5], [3, 4, 8]] }
    output: [1, 2, 3, 4, 5, 5, 8, 9]
  - input: { lists: [[], [7]] }
    output: [7]
  - input: { lists: [] }
    output: []

reference: pair-up.ts
expect:
  drops-odd-list.ts: wrong-answer
  sorts-as-text.ts: wrong-answer
  assumes-heads.ts: runtime-error
