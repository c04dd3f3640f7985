# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Edit Distance
difficulty: medium
topics: [string, dynamic-programming]
statement: |
  One edit inserts a letter, deletes a letter, or replaces a letter with another, anywhere in a word.

  Return the fewest edits that turn `word1` into `word2`. Either word may be empty.
hints:
  - Look at the last letter of each word. What if they are the same?
  - If they differ, the last edit is one of three, and each leaves the same problem on shorter words.
  - Fill a table with the distance from every prefix of one word to every prefix of the other. Start with the empty prefixes.
approaches:
  two-rows.ts: Fills the table of distances between prefixes, keeping only the latest row. O(mn) time and O(n) memory.
  diagonals.ts: Finds how far each diagonal of that table can be followed with no edits, then one, and so on. O((m + n) × distance), so it is fastest on similar words.
  plain-recursion.ts: Tries all three edits at every difference and remembers nothing. Exponential, and far too slow.

function: minDistance
params:
  word1: { type: string, length: 0..500, alphabet: a-z }
  word2: { type: string, length: 0..500, alphabet: a-z }
returns: int
stdin: [word1, word2]

examples:
  - input: { word1: plant, word2: pans }
    output: 2
    explanation: Delete the l, and replace the t with an s.
  - input: { word1: cat, word2: coats }
    output: 2

reference: two-rows.ts
expect:
  plain-recursion.ts: time-limit
  free-prefix.ts: wrong-answer
  common-subsequence.ts: wrong-answer
  byte-table.ts: wrong-answer
