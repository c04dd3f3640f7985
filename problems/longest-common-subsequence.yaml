# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Common Subsequence
aliases: [1143]
difficulty: medium
topics: [string, dynamic-programming]
statement: |
  Cross out letters of `text1` and of `text2`, without moving the rest, until the two read the same. Return the greatest
  length that they can then have, which is 0 if they share no letter.
constraints:
  - Each text has 1 to 1,000 lowercase letters.
  - In the time and memory to aim for, m and n are the lengths of the two texts.
hints:
  - Look at the last letter of each text. What can you do if they are the same?
  - If they differ, at least one of them is crossed out. Each choice leaves the same problem on shorter texts.
  - Fill a table with the answer for every prefix of one text against every prefix of the other.
target: { time: m n, memory: n }
editorial: |
  One text has exponentially many subsequences, so looking for each in the other is hopeless.

  **The idea.** Let `best[i][j]` be the answer for the first `i` letters of `text1` and the first `j` of `text2`. It is 0 if
  either is empty. If their last letters are equal, it is `best[i-1][j-1] + 1`. Otherwise it is the larger of `best[i-1][j]` and
  `best[i][j-1]`.

  **Why it is right.** Last letters that differ cannot both be kept, so dropping one of them loses nothing. Equal ones may as
  well be paired: if a best answer pairs one of them with an earlier letter, that pair can move to the ends, and if it keeps
  neither, it could be longer.

  **Cost.** O(mn) time for texts of m and n letters. A row needs only the row above it, so O(n) memory is enough.

  **Usual mistakes.**
  - Pairing each letter with its first match in the other text, which may skip over many better pairs.
  - On a match, adding 1 to the entry above or on the left, which uses one letter twice.
  - Going back to 0 on a mismatch, which finds the longest common substring instead.
approaches:
  two-rows.ts: Fills the table of answers for prefixes, keeping only the latest row. O(mn) time and O(n) memory.
  earliest-ends.ts: Keeps, for each length, the shortest prefix of the second text that holds a common subsequence so long. O(mn) at worst, and less when the answer is short.

function: longestCommonSubsequence
params:
  text1: { type: string, length: 1..1000, alphabet: a-z }
  text2: { type: string, length: 1..1000, alphabet: a-z }
returns: int
# A recursion that remembers each pair of positions in a hash table can hold a million entries.
limits: { memory: 512MB }
loose: true

examples:
  - input: { text1: garden, text2: harness }
    output: 3
    explanation: Both can be cut down to `are` or to `arn`.
  - input: { text1: moon, text2: sky }
    output: 0

reference: two-rows.ts
expect:
  first-match.ts: wrong-answer
  uses-letter-twice.ts: wrong-answer
