# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Chess Queen
difficulty: easy
topics: [grid, string]
statement: |
  A queen stands alone on a chessboard, on square `q`. A square is named by its column, `a` to `h`, and then its row,
  `1` to `8`. The queen attacks along her row, her column and both diagonals.

  Return every square on which another piece would be safe from her, in lexicographic order. Her own square is not safe.
constraints:
  - q is a letter from a to h, followed by a digit from 1 to 8.
hints:
  - Turn the column letter into a number, so that a square is a pair of coordinates.
  - Two squares share a diagonal when their columns are as far apart as their rows.
  - Loop over columns outside and rows inside, and the squares come out in order with no sorting.
target: { time: 1, memory: 1 }
editorial: |
  You could walk outwards from the queen in eight directions, mark what she reaches, and list the rest. That works, but each
  walk has an edge to stop at, and a slip there is easy to make.

  **The idea.** Ask of each square whether it is attacked. Turn its letter and digit into numbers, and let `dx` and `dy` be how
  far it is from the queen in columns and in rows. It is safe when `dx ≠ 0`, `dy ≠ 0` and `|dx| ≠ |dy|`.

  **Why it is right.** Nothing blocks the queen, so she attacks exactly the squares on her four lines. `dx = 0` is her column
  and `dy = 0` her row. A diagonal step changes both by one, so her diagonals are where `|dx| = |dy|`. A name starts with its
  column, so looping over columns outside and rows inside gives lexicographic order.

  **Cost.** 64 tests, so O(1) time and memory.

  **Usual mistakes.**
  - Testing `dx = dy` without absolute values, which misses one diagonal.
  - Looping over rows outside, which gives the right squares in the wrong order.
  - Counting columns from 0 and rows from 1 in one place, and both from 0 in another.
approaches:
  mark-rays.ts: Walks the eight rays and marks what they cover. More work than a formula, but it would extend to a board with other pieces.
  index-of.ts: Finds a column's number by its position in "abcdefgh". The alphabet is in plain sight, at the cost of a short search.
  ascii-math.ts: Subtracts character codes. It needs no table, but relies on the letters being consecutive.
  string-module.py: Takes the column letters from Python's string module, so that none can be mistyped.
  shared-lines.py: Names the four lines through each square and keeps the squares that share none with the queen. Short, at the cost of a set per square.
  dictionary.ts: Keeps one map to encode and one to decode. It works for any labels, and pays a look-up each way.

function: chessQueen
params:
  q: { type: string, pattern: "[a-h][1-8]" }
returns: { type: list, items: string }
stdin: [q]

examples:
  - input: { q: d4 }
    output:
      [
        a2,
        a3,
        a5,
        a6,
        a8,
        b1,
        b3,
        b5,
        b7,
        b8,
        c1,
        c2,
        c6,
        c7,
        c8,
        e1,
        e2,
        e6,
        e7,
        e8,
        f1,
        f3,
        f5,
        f7,
        f8,
        g2,
        g3,
        g5,
        g6,
        g8,
        h1,
        h2,
        h3,
        h5,
        h6,
        h7,
      ]

reference: mark-rays.ts
expect:
  one-diagonal.ts: wrong-answer
  rows-first.ts: wrong-answer
