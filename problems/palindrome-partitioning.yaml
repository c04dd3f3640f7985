# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Palindrome Partitioning
aliases: [131]
difficulty: medium
topics: [string, backtracking, dynamic-programming]
statement: |
  Return every way to cut `s` into pieces that are all palindromes, that is, which read the same from either end.

  Give each way as the list of its pieces from left to right. The ways may come in any order.
constraints:
  - s has 1 to 16 letters, from a to z.
hints:
  - Think only about the first piece. What can it be?
  - Once the first piece is cut off, the rest of the text is the same problem again.
  - From a start index, try each end at which the piece is a palindrome. Add the piece, recurse from its end, and remove it.
target: { time: n 2^n, memory: n }
editorial: |
  Each of the n − 1 gaps between letters is either cut or not, so you could try all 2ⁿ⁻¹ choices and test the pieces. Most of
  them fail at the first piece.

  **The idea.** Choose the pieces from left to right, and go on only after a piece that is a palindrome. Reaching the end of the
  text completes a way.

  **Why it is right.** A way is a first piece that is a palindrome, followed by a way to cut the rest. The search tries every
  such first piece once, and by the same argument finds every way to cut the rest once.

  **Cost.** A single letter is a palindrome, so no branch is a dead end. A text of one repeated letter has 2ⁿ⁻¹ ways, which
  makes the time O(n · 2ⁿ). Memory is O(n) besides the answer. A table of which pieces are palindromes saves repeated tests,
  but does not change that bound.

  **Usual mistakes.**
  - Stopping at the first piece that is not a palindrome. `ab` is not one, but `aba` is.
  - Comparing only the two ends of a piece.
  - Recording the working list rather than a copy.
approaches:
  first-piece.ts: Backtracks over the next piece, testing it from both ends. O(n · 2ⁿ) time at worst.
  grow-from-centres.ts: Finds each palindrome once from its centre, and builds the ways to cut each suffix from those of shorter ones. It stores them all.

function: partition
params:
  s: { type: string, length: 1..16, alphabet: a-z }
returns: { type: list, items: { type: list, items: string } }
compare: unordered
loose: true

examples:
  - input: { s: noon }
    output: [[n, o, o, n], [n, oo, n], [noon]]
  - input: { s: cat }
    output: [[c, a, t]]

reference: first-piece.ts
expect:
  stops-at-first-miss.ts: wrong-answer
  compares-ends-only.ts: wrong-answer
