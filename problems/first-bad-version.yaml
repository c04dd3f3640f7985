# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: First Bad Version
difficulty: easy
topics: [binary-search]
statement: |
  A product has the versions 1 to `n`. One of them brought in a bug, which every later version has too. `isBadVersion(version)`
  tells whether a version has the bug. Return the first version that has it, with few calls.

function: firstBadVersion
params:
  n: { type: int, range: 1..2**31 - 1 }
  bad: { type: int, range: 1..n, hidden: true }
callbacks:
  isBadVersion:
    params: { version: int }
    returns: bool
    answer: version >= bad
    budget: 1000
    class: VersionControl
returns: int

examples:
  - input: { n: 9, bad: 6 }
    output: 6

reference: bisect.ts
