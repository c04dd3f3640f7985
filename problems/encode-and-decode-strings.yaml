# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Encode and Decode Strings
difficulty: medium
topics: [string, design]
statement: |
  Write `encode`, which packs a list of strings into one string, and `decode`, which gets the same list back from it. The strings
  may be empty, and may hold any printable character. The two methods run apart, so the packed string is all that `decode` has.

class: Codec
roundTrip: [encode, decode]
params:
  strs: { type: list, length: 1..200, items: { type: string, length: 0..200, alphabet: " -~" } }

examples:
  - input: { strs: ["3#", "", "a,b"] }
    output: ["3#", "", "a,b"]

reference: length-prefix.ts
