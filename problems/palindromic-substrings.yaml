# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Palindromic Substrings
aliases: [647]
difficulty: medium
topics: [string, two-pointers, dynamic-programming]
statement: |
  A palindrome reads the same from both ends.

  Count the runs of one or more consecutive letters of `s` that are palindromes. Runs at different positions count separately,
  even if they are spelled alike.
constraints:
  - s has 1 to 1,000 lowercase letters.
hints:
  - If you know that a run is a palindrome, how quickly can you test the run that is one letter wider on each side?
  - Group the palindromes by their centre, which is a letter or the gap between two.
  - Step outward from each centre, and count one for every step at which the two ends match.
target: { time: n^2, memory: 1 }
editorial: |
  Testing each of the n(n + 1)/2 substrings by itself takes O(n³) time. But a substring is a palindrome exactly when its ends
  match and the part between them is one, so each test can build on an earlier one.

  **The idea.** Take the substrings around one centre in order of width. Each costs a single comparison, and the first mismatch
  ends them all. There are 2n − 1 centres: the letters for odd lengths, and the gaps for even ones.

  **Why it is right.** Every substring has exactly one centre, so none is counted twice. Every narrower substring around the
  centre of a palindrome is one too, so the steps reach it.

  **Cost.** One step for each palindrome and one for each centre: O(n²) time at worst, and O(1) memory. A table of which
  substrings are palindromes takes the same time but O(n²) memory.

  **Usual mistakes.**
  - Leaving out the centres between letters.
  - Going on after a mismatch, and counting wider pairs that happen to match.
  - Putting the palindromes in a set, which counts equal ones once.
  - Filling the table in an order that reads the inner substring before it is known.
approaches:
  grow-from-centres.ts: Counts the steps outward from every letter and every gap. O(n²) time and O(1) memory.
  table.ts: Decides each substring from the one inside it, keeping one row of the table. Always O(n²) time, and O(n) memory.

function: countSubstrings
params:
  s: { type: string, length: 1..1000, alphabet: a-z }
returns: int
loose: true

examples:
  - input: { s: deed }
    output: 6
    explanation: The four single letters, `ee` and `deed`.
  - input: { s: banana }
    output: 10
    explanation: The six single letters, `ana` twice, `nan` and `anana`.

reference: grow-from-centres.ts
expect:
  odd-only.ts: wrong-answer
  passes-mismatch.ts: wrong-answer
