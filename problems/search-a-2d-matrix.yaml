# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Search a 2D Matrix
aliases: [74]
difficulty: medium
topics: [array, binary-search, grid]
statement: |
  Along each row of `matrix` the values never decrease, and each row starts with a value greater than the one that ends the row
  above. Return whether `target` is in the matrix.

  Aim for O(log(mn)) time, for m rows and n columns. A matrix this small cannot make a scan too slow, so that does not affect the verdict.
constraints:
  - There are 1 to 100 rows, all with the same number of columns, which is 1 to 100.
  - The values and the target are from −10,000 to 10,000. A value may repeat within a row.
hints:
  - Read the matrix as you would read a page. In what order do the values come?
  - You could bisect that sequence if you could find its k-th value without building it.
  - With `columns` values to a row, place k is in row `k / columns`, rounded down, and column `k % columns`.
target: { time: log n, memory: 1 }
editorial: |
  Looking at every cell takes O(mn) time. Walking from the top right corner, left or down, takes O(m + n), but uses only the
  order within rows and columns.

  **The idea.** The rows laid end to end are one sorted list, so bisect that. It need not be built: place k of it is the cell in
  row `k / columns`, rounded down, and column `k % columns`.

  **Why it is right.** Values never decrease along a row, nor from the end of one row to the start of the next. The places 0 to
  mn − 1 name each cell once, in that order. So this is a plain binary search, in which each step discards only places whose
  values are all too small or all too large.

  **Cost.** O(log(mn)) time and O(1) memory.

  **Usual mistakes.**
  - Dividing by the number of rows instead of the number of columns, which works only in a square matrix.
  - When finding the row first, missing a target that is the first or last value of its row.
  - When finding the row first, reading a row that does not exist because the target is beyond every value.
approaches:
  one-long-list.ts: Bisects the cells as if the rows were laid end to end. O(log(mn)) time and O(1) memory.
  staircase.ts: Walks left or down from the top right corner. O(m + n) time, and it needs only that rows and columns are sorted.

function: searchMatrix
params:
  columns: { type: int, range: 1..100, pass: false }
  matrix:
    type: list
    length: 1..100
    items: { type: list, length: columns, sorted: true, items: { type: int, range: -10000..10000 } }
  target: { type: int, range: -10000..10000 }
returns: bool
loose: true

examples:
  - input: { matrix: [[-4, 0, 2], [6, 6, 15]], target: 15 }
    output: true
  - input: { matrix: [[-4, 0, 2], [6, 6, 15]], target: 4 }
    output: false

reference: one-long-list.ts
expect:
  divides-by-rows.ts: wrong-answer
  misses-row-start.ts: wrong-answer
  runs-out-of-rows.ts: runtime-error
