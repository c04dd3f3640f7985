# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Contains Duplicate
aliases: [217]
difficulty: easy
topics: [array, hash-table, sorting]
statement: |
  Return whether some value occurs more than once in `nums`.
constraints:
  - There are 1 to 100,000 values, each between −10⁹ and 10⁹.
hints:
  - Comparing every pair takes billions of steps. What do you really need to know about the values already passed?
  - Only whether the current value is among them. Which structure tells you that at once?
  - Add the values to a hash set one by one, and stop at the first that is there already.
target: { time: n, memory: n }
editorial: |
  Comparing every pair takes O(n²) time: five billion comparisons when the list is long and has no repeat. Sorting puts equal
  values side by side, so that only neighbours need comparing, in O(n log n).

  **The idea.** A hash set tells in constant time whether a value has been seen. Walk through the list, and look each value up
  before you add it.

  **Why it is right.** The set holds exactly the earlier values. So a hit is a true repeat, and any repeat gives a hit when the
  walk reaches its second copy.

  **Cost.** O(n) time and memory.

  **Usual mistakes.**
  - Keeping the seen values in a list, where each look-up takes O(n) time.
  - Comparing neighbours without sorting first.
  - Indexing a table by value. The values can be negative, and span two billion.
approaches:
  seen-set.ts: Looks each value up in a set of those already passed. O(n) time and memory.
  sort.ts: Sorts and compares neighbours. O(n log n) time, and no set is needed.

function: containsDuplicate
params:
  nums: { type: list, length: 1..100000, items: { type: int, range: -10**9..10**9 } }
returns: bool

# Under the usual limit, comparing every pair would pass in Java.
limits: { time: 500ms }
loose: true

examples:
  - input: { nums: [7, -2, 40, 5, -2] }
    output: true
    explanation: The −2 occurs twice.
  - input: { nums: [6, 0, -6] }
    output: false

reference: seen-set.ts
expect:
  neighbours-only.ts: wrong-answer
  index-zero-is-falsy.ts: wrong-answer
  table-of-remainders.ts: wrong-answer
