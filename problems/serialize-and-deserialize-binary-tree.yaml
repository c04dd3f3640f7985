# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Serialize and Deserialize Binary Tree
difficulty: hard
topics: [tree, string, design]
statement: |
  Write `serialize`, which turns a binary tree into a string, and `deserialize`, which builds the same tree from that string.
  The format is yours to choose. The two run apart, so the string is all that `deserialize` has.

class: Codec
roundTrip: [serialize, deserialize]
params:
  root: { type: binary-tree, length: 0..10000, items: { type: int, range: -1000..1000 } }

examples:
  - input: { root: [4, -7, 4, null, 10] }
    output: [4, -7, 4, null, 10]

reference: preorder.ts
