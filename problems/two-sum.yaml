# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Two Sum
difficulty: easy
topics: [array, hash-table]
statement: |
  Exactly one pair of different positions in `nums` holds values that add up to `target`. The two values may be equal.

  Return the two positions, counted from 0, in either order.
hints:
  - Once you have chosen one value, you know what the other has to be.
  - How could you tell at once whether you have already passed that other value, and where?
  - Keep a map from value to position. Look up target − value before you add the value, so that it cannot pair with itself.
approaches:
  one-pass-map.ts: Looks up each value's partner among those already passed. O(n) time and memory.
  two-pointers.ts: Sorts the positions by value and closes in from both ends. O(n log n) time, with no hashing.
  every-pair.ts: Tries every pair. It needs no memory, and O(n²) time gets through 10,000 values, but would not get through a million.

function: twoSum
params:
  nums: { type: list, length: 2..10000, items: { type: int, range: -1000000000..1000000000 } }
  target: { type: int, range: -1000000000..1000000000 }
returns: { type: list, items: int }
stdin: [nums.length target, nums]
compare: unordered

examples:
  - input: { nums: [8, 1, 12, 6], target: 13 }
    output: [1, 2]
  - input: { nums: [5, 9, 1], target: 10 }
    output: [1, 2]
    explanation: The 5 cannot be used twice.
  - input: { nums: [-4, 7, -4], target: -8 }
    output: [0, 2]

reference: one-pass-map.ts
expect:
  pairs-with-itself.ts: wrong-answer
  index-zero-is-falsy.ts: wrong-answer
  skips-large-values.ts: wrong-answer
