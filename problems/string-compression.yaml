# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: String Compression
difficulty: medium
topics: [string, two-pointers]
statement: |
  Shorten `chars` in place. Each run of equal characters becomes that character, followed by the digits of the run's length if
  it is longer than 1. Write the result at the start of `chars`, and return its length. What lies beyond that is ignored.

function: compress
params:
  chars: { type: list, length: 1..2000, items: { type: char, alphabet: "!-~" } }
returns: int
result: chars
resultLength: returned

examples:
  - input: { chars: [x, x, x, y, z, z] }
    output: { returned: 5, chars: [x, "3", y, z, "2"] }

reference: read-and-write.ts
