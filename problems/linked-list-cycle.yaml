# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Linked List Cycle
difficulty: easy
topics: [linked-list, two-pointers]
statement: |
  Return whether following `next` from `head` goes on for ever.

  A case says with `pos` which node the last one points to, or -1 for none. Your function is not given `pos`.

function: hasCycle
params:
  head: { type: linked-list, length: 0..10000, cycle: pos, items: { type: int, range: -100000..100000 } }
  pos: { type: int, range: -1..head.length - 1 }
returns: bool

examples:
  - input: { head: [4, 9, 1, 6], pos: 2 }
    output: true
  - input: { head: [4, 4], pos: -1 }
    output: false

reference: two-speeds.ts
