# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Rotate Image
difficulty: medium
topics: [array, grid]
statement: |
  The square `matrix` holds an image, row by row from the top. Turn it a quarter turn clockwise, so that the top row
  becomes the rightmost column.

  Change `matrix` itself: what the function returns is ignored. Aim to do it without a second matrix.
hints:
  - Follow one cell. Where does the value in row r, column c end up?
  - It moves to row c, column n − 1 − r. Four such moves lead back to the start, so cells trade places in fours.
  - A quarter turn is also two reflections. Swap across the main diagonal, then reverse each row.
approaches:
  transpose-and-reverse.ts: Reflects across the diagonal, then reverses each row. It moves each value twice, but there is little to get wrong.
  four-way-swaps.ts: Turns cells in groups of four. It moves each value once, at the cost of fiddly indices.
  copy-back.ts: Reads from a copy and writes into the original. The plainest, but it takes O(n²) memory.

function: rotate
params:
  n: { type: int, range: 1..20, pass: false }
  matrix:
    type: list
    length: n
    items: { type: list, length: n, items: { type: int, range: -1000..1000 } }
result: matrix
stdin: [n, matrix]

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
