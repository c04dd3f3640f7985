# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Two Sum
aliases: [1]
difficulty: easy
topics: [array, hash-table]
statement: |
  Exactly one pair of different positions in `nums` holds values that add up to `target`. The two values may be equal.

  Return the two positions, counted from 0, in either order.
constraints:
  - There are 2 to 10,000 values.
  - Each value, and the target, lies between −10⁹ and 10⁹.
  - Exactly one pair of positions adds up to the target.
hints:
  - Once you have chosen one value, you know what the other has to be.
  - How could you tell at once whether you have already passed that other value, and where?
  - Keep a map from value to position. Look up target − value before you add the value, so that it cannot pair with itself.
target: { time: n, memory: n }
editorial: |
  Trying every pair takes O(n²) time. But the inner loop only asks one question: is `target − value` in the list, and where?

  **The idea.** A hash map answers that at once. Walk through the list with a map from each value already passed to its
  position. Look up the current value's partner, and if it is not there, add the current value and go on.

  **Why it is right.** When the walk reaches the later position of the pair, the earlier one is in the map, so the pair is
  found. The map holds only earlier positions, so no value can pair with itself.

  **Cost.** O(n) time and memory.

  **Usual mistakes.**
  - Adding a value before looking up its partner, so that half the target pairs with itself.
  - Taking position 0 for "not found".
  - Skipping values above the target. Their partners are negative.
  - Sorting, and then returning positions in the sorted list.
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
loose: true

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
