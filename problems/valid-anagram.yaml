# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Valid Anagram
aliases: [242]
difficulty: easy
topics: [string, hash-table, sorting]
statement: |
  Return whether the letters of `s` can be rearranged to spell `t`, with each used exactly once. Leaving them as they are
  counts as a rearrangement.
constraints:
  - s and t each have 1 to 50,000 letters, from a to z. Their lengths may differ.
hints:
  - The order of the letters does not matter. What is left of a word when you forget its order?
  - Two words are anagrams exactly when each letter occurs equally often in both.
  - Keep 26 counters. Add one for each letter of `s`, subtract one for each letter of `t`, and see whether all end at 0.
target: { time: n, memory: 1 }
editorial: |
  You could cross each letter of `t` off in `s`, searching for it every time, in O(n²). Or you could sort both words and compare
  them, in O(n log n).

  **The idea.** Sorting only serves to gather equal letters, and counting does that directly. Keep one counter for each letter,
  raised by `s` and lowered by `t`.

  **Why it is right.** Rearranging changes no count, so anagrams leave every counter at 0. And if every counter is 0, each letter
  of `t` can be given its own copy from `s`, with none left over.

  **Cost.** O(n) time, and 26 counters. For a large alphabet, such as Unicode, use a hash map instead.

  **Usual mistakes.**
  - Comparing the sets of letters, which cannot tell `aab` from `abb`.
  - Checking only that no counter falls below 0, without comparing the lengths.
  - Comparing a sum or an XOR of the codes. `ad` and `bc` have the same sum.
  - Comparing two `Integer` counts with `==` in Java, which fails above 127.
approaches:
  letter-counts.ts: Counts up for one word and down for the other. O(n) time and constant memory.
  sort.ts: Compares the sorted letters. O(n log n) time, but shorter, and it suits any alphabet.

function: isAnagram
params:
  s: { type: string, length: 1..50000, alphabet: a-z }
  t: { type: string, length: 1..50000, alphabet: a-z }
returns: bool
loose: true

examples:
  - input: { s: thicken, t: kitchen }
    output: true
  - input: { s: peel, t: pelp }
    output: false
    explanation: They use the same letters, but not equally often.

reference: letter-counts.ts
expect:
  counts-run-together.ts: wrong-answer
  same-letters.ts: wrong-answer
  ignores-leftovers.ts: wrong-answer
  sums-of-codes.ts: wrong-answer
  counts-in-a-byte.ts: wrong-answer
