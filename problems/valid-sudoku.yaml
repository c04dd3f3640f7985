# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Valid Sudoku
aliases: [36]
difficulty: medium
topics: [grid, hash-table]
statement: |
  A Sudoku `board` has 9 rows and 9 columns, and is divided into nine boxes of 3 by 3 cells. Each cell holds a digit from `1`
  to `9`, or `.` if it is still empty.

  Return whether the digits written so far keep the rules: no digit occurs twice in one row, one column or one box. It does
  not matter whether the puzzle could be finished.
constraints:
  - The board has 9 rows of 9 characters, each a digit from 1 to 9 or a full stop.
hints:
  - There is nothing to solve. You are looking for a repeat in each of 27 groups of cells.
  - Keep a set of the digits seen in each row, each column and each box. One pass over the board can fill them all.
  - The cell in row `r` and column `c` lies in box `3 * (r / 3) + c / 3`, where both divisions round down.
target: { time: n, memory: n }
editorial: |
  You could compare each digit with the 20 other cells that share its row, column or box. That is quick enough on a board
  this small, but every pair is looked at twice, and there are three loops to get right.

  **The idea.** Visit each cell once, and remember which digits each row, column and box has had. Nine bits of an integer
  hold such a set. The box of a cell comes from dividing its row and its column by 3.

  **Why it is right.** A rule is broken exactly when two equal digits share a group. When the later of them is visited, the
  earlier is in that group's set. And a set holds only digits from its own group, so there are no false alarms.

  **Cost.** One step for each of the 81 cells, and 27 small sets.

  **Usual mistakes.**
  - Numbering the boxes `r / 3 + c / 3`, which gives different boxes the same number.
  - Counting two empty cells as a repeat.
  - Checking every 3 by 3 square, rather than only the nine boxes.
  - Rejecting a board that keeps the rules but cannot be finished.
approaches:
  bit-sets.ts: One pass, with a set of bits for each row, column and box.
  every-pair.ts: Compares every two filled cells. Some thousands of steps, and it reads like the rules.

function: isValidSudoku
params:
  board: { type: list, length: 9, items: { type: list, length: 9, items: { type: char, alphabet: .1-9 } } }
returns: bool
loose: true

examples:
  - input:
      board:
        - [".", "2", "3", "4", "5", "6", "7", "8", "9"]
        - [".", ".", ".", ".", ".", ".", ".", ".", "."]
        - [".", ".", "7", ".", ".", ".", ".", "4", "."]
        - [".", ".", ".", "7", ".", ".", ".", ".", "."]
        - ["1", ".", ".", ".", "9", ".", ".", ".", "2"]
        - [".", ".", ".", ".", ".", ".", ".", ".", "."]
        - [".", "6", ".", ".", ".", ".", "3", ".", "."]
        - [".", ".", ".", ".", "2", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", ".", ".", "5"]
    output: true
    explanation: No digit can go in the top left cell, but no rule has been broken yet.
  - input:
      board:
        - [".", ".", ".", ".", "1", ".", ".", ".", "."]
        - [".", "4", ".", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", ".", "9", "."]
        - [".", ".", ".", ".", ".", ".", "6", ".", "."]
        - [".", ".", "2", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", ".", ".", "6"]
        - [".", ".", ".", "8", ".", ".", ".", ".", "."]
        - ["3", ".", ".", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", "7", ".", ".", "."]
    output: false
    explanation: The middle box on the right has two sixes.

reference: bit-sets.ts
expect:
  boxes-share-numbers.ts: wrong-answer
  diagonal-boxes-only.ts: wrong-answer
  misses-nines.ts: wrong-answer
