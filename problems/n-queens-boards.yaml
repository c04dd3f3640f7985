# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: N-Queens
aliases: [51]
difficulty: hard
topics: [backtracking]
statement: |
  Return every way to put `n` queens on an `n` × `n` board so that no two share a row, a column or a diagonal.

  Draw each board as a list of its rows, where a row is a string with `Q` for a queen and `.` for an empty square. The boards
  may come in any order.
constraints:
  - 1 ≤ n ≤ 9.
hints:
  - How many queens does each row hold? Use that to decide what one step of your search is.
  - Place a queen in each row in turn, only on a square that no earlier queen attacks. If there is none, move the previous queen on.
  - Row + column is the same along one kind of diagonal, and row − column along the other. Keep the taken columns and diagonals in three sets.
target: { time: n!, memory: n }
editorial: |
  Each row holds exactly one queen, so a board is a choice of column for each row. There are nⁿ such choices, nearly 400
  million when `n` is 9, and almost all have a clash within the first few rows.

  **The idea.** Backtrack row by row, and place a queen only where she is safe. A square lies on one column and two diagonals,
  which are named by row + column and row − column. With the taken ones in three sets, a square is tested in O(1).

  **Why it is right.** Adding queens never cures a clash, so no answer is lost by giving up early. Every safe choice is tried
  once in each row, and undone afterwards, so each board is reached exactly once.

  **Cost.** No column is used twice, so there are O(n!) partial boards, and the diagonals leave far fewer: about 8,400 when `n`
  is 9. Memory is O(n) besides the answer.

  **Usual mistakes.**
  - Checking only one kind of diagonal.
  - Keeping both kinds in one set, or naming a diagonal by |row − column|. Either makes two diagonals look like one.
  - Not freeing the column and both diagonals when a queen is taken back.
approaches:
  taken-lines.ts: Backtracks by row, keeping the taken columns and diagonals. O(1) to test a square.
  bit-masks.ts: Keeps the attacked squares of the next row in three bit masks, and visits free squares only. Faster, and harder to read.

function: solveNQueens
params:
  n: { type: int, range: 1..9 }
returns: { type: list, items: { type: list, items: string } }
compare: unordered
loose: true

examples:
  - input: { n: 6 }
    output:
      - [".Q....", "...Q..", ".....Q", "Q.....", "..Q...", "....Q."]
      - ["..Q...", ".....Q", ".Q....", "....Q.", "Q.....", "...Q.."]
      - ["...Q..", "Q.....", "....Q.", ".Q....", ".....Q", "..Q..."]
      - ["....Q.", "..Q...", "Q.....", ".....Q", "...Q..", ".Q...."]
  - input: { n: 2 }
    output: []
    explanation: Any two squares of this board share a line.

reference: taken-lines.ts
expect:
  one-diagonal.ts: wrong-answer
  absolute-difference.ts: wrong-answer
