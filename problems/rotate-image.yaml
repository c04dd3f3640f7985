# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Rotate Image
aliases: [48]
difficulty: medium
topics: [array, grid]
statement: |
  The square `matrix` holds an image, row by row from the top. Turn it a quarter turn clockwise, so that the top row
  becomes the rightmost column.

  Change `matrix` itself: what the function returns is ignored. Aim to do it without a second matrix.
constraints:
  - The matrix has 1 to 20 rows, and as many columns.
  - Each value is from −1,000 to 1,000.
  - Only the final matrix is judged, not whether you used a second one.
  - In the time and memory to aim for, n is the number of cells.
hints:
  - Follow one cell. Where does the value in row r, column c end up?
  - With side s, it moves to row c, column s − 1 − r. Four such moves lead back to the start, so cells trade places in fours.
  - A quarter turn is also two reflections. Swap across the main diagonal, then reverse each row.
target: { time: n, memory: 1 }
editorial: |
  With side `s`, the value in row `r`, column `c` belongs in row `c`, column `s − 1 − r`. Given a copy to read from, that is
  the whole solution. Without one, each write destroys a value that is still needed.

  **The idea.** A reflection is easy to do in place, since cells only swap in pairs, and a turn is two reflections. Swap across
  the main diagonal, and then reverse each row.

  **Why it is right.** The first step takes `(r, c)` to `(c, r)`. The second takes that to `(c, s − 1 − r)`, which is where
  it belongs.

  **Cost.** Each cell moves at most twice, so the time is linear in the number of cells. The memory is O(1).

  **Usual mistakes.**
  - Swapping across the diagonal from both sides, which undoes every swap.
  - Doing the two steps in the other order, which turns the image anticlockwise.
  - Assigning a new matrix to the parameter. The caller still holds the old one.
approaches:
  transpose-and-reverse.ts: Reflects across the diagonal, then reverses each row. It moves each value twice, but there is little to get wrong.
  four-way-swaps.ts: Turns cells in groups of four. It moves each value once, at the cost of fiddly indices.
  copy-back.ts: Reads from a copy and writes into the original. The plainest, but it takes a second matrix.

function: rotate
params:
  n: { type: int, range: 1..20, pass: false }
  matrix:
    type: list
    length: n
    items: { type: list, length: n, items: { type: int, range: -1000..1000 } }
result: matrix
stdin: [n, matrix]
loose: true

examples:
  - input: { matrix: [[1, 2], [3, 4]] }
    output: [[3, 1], [4, 2]]
  - input: { matrix: [[5, 0, 0], [6, 0, 9], [7, 8, 0]] }
    output: [[7, 6, 5], [8, 0, 0], [0, 9, 0]]

reference: transpose-and-reverse.ts
expect:
  swaps-twice.ts: wrong-answer
  returns-a-copy.ts: wrong-answer
  outer-ring-only.ts: wrong-answer
