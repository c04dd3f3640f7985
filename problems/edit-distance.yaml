# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Edit Distance
aliases: [72]
difficulty: medium
topics: [string, dynamic-programming]
statement: |
  One edit inserts a letter, deletes a letter, or replaces a letter with another, anywhere in a word.

  Return the fewest edits that turn `word1` into `word2`. Either word may be empty.
constraints:
  - Each word has 0 to 500 lowercase letters.
  - In the time and memory to aim for, m and n are the lengths of the two words.
hints:
  - Look at the last letter of each word. What if they are the same?
  - If they differ, the last edit is one of three, and each leaves the same problem on shorter words.
  - Fill a table with the distance from every prefix of one word to every prefix of the other. Start with the empty prefixes.
target: { time: m n, memory: n }
editorial: |
  Look at the ends of the words. The last letter of `word1` is deleted, or the last letter of `word2` is inserted, or the
  one becomes the other, which is free if they are equal. Trying all three by recursion takes exponential time.

  **The idea.** Every call is about a prefix of each word, and there are few such pairs. Let `d[i][j]` be the distance from
  the first `i` letters of `word1` to the first `j` of `word2`. It is the least of `d[i-1][j] + 1`, `d[i][j-1] + 1` and
  `d[i-1][j-1]`, the last with 1 added if the two letters differ. Against an empty prefix, the distance is the other's length.

  **Why it is right.** A shortest list of edits never touches a letter twice, so it amounts to writing one word above the
  other, with gaps. The last column is one of the three cases, and the columns before it must be the best for their prefixes.

  **Cost.** O(mn) time for words of m and n letters. A row needs only the row above it, so O(n) memory is enough.

  **Usual mistakes.**
  - Leaving the first row and column at 0, which makes dropping a prefix free.
  - Working from the longest common subsequence, which counts a replacement as two edits.
  - With a single row, overwriting the diagonal entry before it is used.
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
loose: true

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
