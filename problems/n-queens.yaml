# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: N Queens
difficulty: hard
topics: [backtracking]
statement: |
  Place `n` queens on an `n` × `n` board so that no two share a row, a column or a diagonal.

  Each column then holds one queen, so a placement can be written as a list: the row of the queen in each column, from
  left to right, with rows counted from 1.

  Return every placement, in lexicographic order. That is, compare two placements by the first number in which they differ.
constraints:
  - 1 ≤ n ≤ 10.
hints:
  - Fill the columns from left to right, and give up on a partial placement as soon as two queens clash.
  - Along one kind of diagonal row + column stays the same, and along the other row − column does.
  - Try the rows in rising order and the placements come out sorted. Copy each one as you record it.
target: { time: n!, memory: n }
editorial: |
  Each column has `n` rows to choose from, so there are nⁿ boards to check: ten billion when `n` is 10. Nearly all of them
  have a clash within the first few columns.

  **The idea.** Backtrack. Place the queens one column at a time, and put each only where no earlier one attacks it. When a
  column has no such row, take the last queen back and try her next row. Two queens clash when they share a row, or when their
  rows are as far apart as their columns.

  **Why it is right.** More queens never cure a clash, so giving up on a partial placement loses no answer. Every other
  placement is reached exactly once. Rows are tried in rising order, and earlier columns change most slowly, so the answers
  come out in lexicographic order.

  **Cost.** No row is used twice, so there are O(n!) partial placements, and the diagonals cut far more: about 35,000 are left
  when `n` is 10. Sets or bit masks of the taken rows and diagonals make each test O(1). Memory is O(n) besides the answer.

  **Usual mistakes.**
  - Checking a queen against the previous column only.
  - Recording the working list itself rather than a copy, so that later steps change it.
  - Sorting the placements as text, which puts 10 before 2.
approaches:
  backtrack.ts: Extends a placement column by column, checking each new queen against the earlier ones. Short, at O(n) a check.
  bit-masks.ts: Keeps the attacked rows of the next column in three bit masks, so it visits free squares only. Several times faster, and harder to read.
  every-board.ts: Tries every row in every column and checks only finished boards. O(nⁿ) boards are too many.

function: nQueens
params:
  n: { type: int, range: 1..10 }
returns: { type: list, items: { type: list, items: int } }
stdin: [n]

examples:
  - input: { n: 4 }
    output: [[2, 4, 1, 3], [3, 1, 4, 2]]
  - input: { n: 1 }
    output: [[1]]
  - input: { n: 3 }
    output: []

reference: backtrack.ts
expect:
  every-board.ts: time-limit
  neighbours-only.ts: wrong-answer
  sorted-as-text.ts: wrong-answer
