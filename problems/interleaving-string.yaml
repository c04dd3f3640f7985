# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Interleaving String
aliases: [97]
difficulty: medium
topics: [string, dynamic-programming]
statement: |
  Build a string by taking, again and again, the first remaining letter of either `s1` or `s2`, until both are used up. You may
  take from the same one several times in a row.

  Return whether `s3` can be built in this way. Memory in proportion to the length of `s2` is enough, but that is not judged.
constraints:
  - s1 and s2 each have 0 to 100 lowercase letters.
  - s3 has 0 to 200 lowercase letters. Its length need not be the sum of the other two.
  - In the time and memory to aim for, m and n are the lengths of s1 and s2.
hints:
  - When both strings offer the letter that you need, you cannot yet tell which to take.
  - If you have taken `i` letters of `s1` and `j` of `s2`, where are you in `s3`? Does it matter how you got there?
  - Mark each pair `(i, j)` that can be reached, from `(i - 1, j)` or from `(i, j - 1)`. Check the lengths first.
target: { time: m n, memory: n }
editorial: |
  If the lengths do not add up, the answer is no. Otherwise follow `s3`, and try both strings whenever both offer the next
  letter. With long runs of one letter, that takes exponential time.

  **The idea.** After `i` letters of `s1` and `j` of `s2`, the next letter needed is `s3[i + j]`, whatever the order was. So ask
  only which pairs `(i, j)` can be reached. `(0, 0)` can. Another can if `(i - 1, j)` can and `s1[i - 1]` is `s3[i + j - 1]`, or
  if the same holds for `(i, j - 1)` and `s2[j - 1]`.

  **Why it is right.** The last letter of a prefix of `s3` came from one of the two strings, and the letters before it are an
  interleaving of what was taken earlier. Both cases are tried.

  **Cost.** O(mn) time for strings of m and n letters. One row of the table is enough, so O(n) memory.

  **Usual mistakes.**
  - Always preferring `s1` when both match.
  - Leaving out the check of the lengths, and so accepting an `s3` with letters to spare.
  - Checking only that each string is a subsequence of `s3`. The two may need the same letter of it.
approaches:
  one-row.ts: Fills the table of pairs of prefixes, keeping one row. O(mn) time and O(n) memory.
  possible-splits.ts: Reads s3, and keeps the set of how many of its letters can have come from s1. The same bound, and less when few choices stay open.

function: isInterleave
params:
  s1: { type: string, length: 0..100, alphabet: a-z }
  s2: { type: string, length: 0..100, alphabet: a-z }
  s3: { type: string, length: 0..200, alphabet: a-z }
returns: bool
loose: true

examples:
  - input: { s1: sun, s2: sea, s3: sesuan }
    output: true
    explanation: Take `se` from s2, `su` from s1, and then the last letter of each.
  - input: { s1: sun, s2: sea, s3: ssnuea }
    output: false

reference: one-row.ts
expect:
  prefers-first.ts: wrong-answer
  two-subsequences.ts: wrong-answer
