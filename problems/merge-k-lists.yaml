# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Merge k Sorted Lists
difficulty: hard
topics: [linked-list, heap, divide-and-conquer]
statement: |
  Each of the linked lists in `lists` has its values in non-decreasing order. Any of them may be empty, and there may be
  no lists at all.

  Join all their nodes into one list in non-decreasing order, and return its head.
hints:
  - Start by merging two lists. A dummy node before the head keeps that short.
  - If you merge the lists into the result one after another, how often is an early node visited?
  - Merge the lists in pairs, then the results in pairs, and so on. Or keep the head of every list in a min-heap.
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
