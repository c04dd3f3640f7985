# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Copy List with Random Pointer
difficulty: medium
topics: [linked-list, hash-table]
statement: |
  Besides `next`, each node of a list has `random`, which points to any node of the list or to nothing. Return a copy that is
  linked in the same way and is made of new nodes only. Leave the original as you found it.

  A case writes each node as its value and the index that `random` points to.

function: copyRandomList
params:
  head: { type: random-list, unchanged: true, length: 0..1000, items: { type: int, range: -10000..10000 } }
returns: { type: random-list, copy: true }

examples:
  - input: { head: [[5, 2], [8, null], [5, 0]] }
    output: [[5, 2], [8, null], [5, 0]]

reference: map-of-copies.ts
