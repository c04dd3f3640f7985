# yaml-language-server: $schema=file:///opt/kata/harness/spec/spec.schema.json
format: 1
title: "Largest Value"
difficulty: easy
topics: [array]
statement: |
  Return the largest of `values`.
hints:
  - What should your running maximum start as?

function: largestValue
params:
  values:
    type: list
    length: 1..10000
    items: { type: int, range: -1000..1000 }
returns: int
stdin: [values.length, values]

examples:
  - input: { values: [3, 9, 4] }
    output: 9

reference: reference.ts
expect:
  starts-at-zero.ts: wrong-answer
