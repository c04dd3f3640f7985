# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Word Search II
aliases: [212]
difficulty: hard
topics: [trie, backtracking, grid, string]
statement: |
  Return those of `words` that can be traced on `board`, a grid of letters, each once and in any order.

  A word is traced by starting at any cell and stepping up, down, left or right for each further letter. It may not use a cell
  twice, but different words may use the same cells.
constraints:
  - The board has 1 to 12 rows and 1 to 12 columns of lower-case letters.
  - There are 1 to 30,000 words, all different, each of 1 to 10 lower-case letters.
hints:
  - Backtracking can look for one word. What work is repeated when thousands of words begin with the same letters?
  - Walk the board once for all the words, and give up on a path as soon as no word begins with it. Which structure tells you that?
  - Step through a trie of the words as you step through the board. Remove a word from the trie when you find it, and any branch that is left empty.
target: { time: n 3^L, memory: n }
editorial: |
  Backtracking from every cell finds one word. Doing that for each word walks the same paths again for all the words that begin
  alike, up to 30,000 times.

  **The idea.** Put the words in a trie, a tree with a node for each prefix, and search for all of them at once. Each step to a cell
  is also a step to a child in the trie. If there is no such child, no word begins with the path, and we turn back.

  **Why it is right.** Every beginning of a traceable word is in the trie, so the search follows the word's path to its end, where the
  node holds the word. A cell is blanked while it is on the path and restored afterwards, so no path uses it twice. A word is taken
  out of its node when it is found, so it is reported once. A node with no word and no children can lead to nothing new, so removing
  it is safe, and saves walking the same paths again.

  **Cost.** Building the trie takes time and memory in proportion to the letters of the words. The search takes O(C · 3ᴸ) time at worst,
  for C cells and words of up to L letters, since after the first step a path has at most three ways to go.

  **Usual mistakes.**
  - Reporting a word once for each path that spells it.
  - Turning back on finding a word, although a longer one may begin with it.
  - Not restoring a cell when backing out of it.
approaches:
  trie-backtracking.ts: Walks the board and a trie together, and prunes what has been found. O(C · 3ᴸ) time for C cells and words of L letters.
  set-of-prefixes.ts: The same search, with a set of all prefixes in place of the trie. Shorter, but it builds and hashes a string at every step.

function: findWords
params:
  columns: { type: int, range: 1..12, pass: false }
  board: { type: list, length: 1..12, items: { type: list, length: columns, items: { type: char, alphabet: a-z } } }
  words: { type: list, length: 1..30000, distinct: true, items: { type: string, length: 1..10, alphabet: a-z } }
returns: { type: list, items: string }
compare: unordered
# A trie that is never pruned is slow on a board of one letter, but is meant to pass.
limits: { time: 5s }
loose: true

examples:
  - input: { board: [[s, t, o], [r, a, p]], words: [star, stop, spot, tot, to] }
    output: [star, stop, to]
    explanation: The p is not beside the s, and tot would use the t twice.
  - input: { board: [[u, p], [x, s]], words: [us] }
    output: []
    explanation: A diagonal step is not allowed.

reference: trie-backtracking.ts
expect:
  stops-at-a-word.ts: wrong-answer
  never-frees-cells.ts: wrong-answer
  word-by-word.ts: time-limit
