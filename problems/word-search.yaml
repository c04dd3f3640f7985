# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Word Search
aliases: [79]
difficulty: medium
topics: [grid, string, backtracking, depth-first-search]
statement: |
  `board` is a grid of letters with `m` rows and `n` columns. Return whether some path through it spells `word`.

  A path may start anywhere, and steps up, down, left or right. It may not use a cell twice. Upper and lower case are
  different letters.
constraints:
  - 1 ≤ m, n ≤ 6.
  - The word has k letters, where 1 ≤ k ≤ 15.
  - All letters are from A to Z or a to z.
hints:
  - If you knew where the path starts, what would you try next?
  - Search depth first, and give up on a path at its first wrong letter. How do you keep it off its own cells?
  - Overwrite a cell while the path is on it, and put its letter back when you retreat, since another path may need it.
target: { time: m n 3^k, memory: k }
editorial: |
  Listing every path of the right length and reading it takes millions of steps on a 6 × 6 board, whatever the letters are.

  **The idea.** Backtrack. From each cell, follow only steps that match the next letter. Blank out a cell while the path is on
  it, so that it matches nothing, and restore it on the way back.

  Two cheap checks avoid the usual worst cases, such as a board of A's and a word that ends in B. If the board has too few of
  some letter, the answer is no. And a path can be read from either end, so start from the end whose letter is rarer.

  **Why it is right.** A path that spells the word matches at every step, so it is never cut off. The blank cells are exactly
  those of the current path, so the search refuses only steps that the rules forbid.

  **Cost.** After its first step a path has at most three ways to go on, so the time is O(mn · 3ᵏ) for a word of k letters.
  Memory is O(k).

  **Usual mistakes.**
  - Not restoring a cell after a dead end, or remembering that a cell failed. Whether it fails depends on the path to it.
  - Forbidding only the step straight back, though a path can also meet itself round a loop.
  - Noticing success only on stepping to a further cell, which fails on a board of one cell.
approaches:
  mark-and-restore.ts: Backtracks from every cell, after checking the letter counts and choosing the rarer end of the word. O(mn · 3ᵏ) at worst.
  set-of-cells.ts: The plain search, with the path's cells in a set. It leaves the board alone, but is slow on a board of nearly one letter.

function: exist
params:
  m: { type: int, range: 1..6, pass: false }
  n: { type: int, range: 1..6, pass: false }
  board:
    type: list
    length: m
    items: { type: list, length: n, items: { type: char, alphabet: A-Za-z } }
  word: { type: string, length: 1..15, alphabet: A-Za-z }
returns: bool
# A search with no pruning has to pass on a board of one letter.
limits: { time: 5s }
loose: true

examples:
  - input: { board: [[t, o, n], [s, x, e], [a, b, s]], word: stones }
    output: true
    explanation: The path starts in the middle of the left side, and goes up and round.
  - input: { board: [[t, e], [s, x]], word: text }
    output: false
    explanation: There is only one t, and it cannot be used twice.

reference: mark-and-restore.ts
expect:
  never-restores.ts: wrong-answer
  no-step-back-only.ts: wrong-answer
  remembers-failures.ts: wrong-answer
