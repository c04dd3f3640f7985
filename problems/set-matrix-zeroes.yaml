# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Set Matrix Zeroes
aliases: [73]
difficulty: medium
topics: [array, grid]
statement: |
  Each 0 that `matrix` holds at the start wipes out its whole row and its whole column: all their cells become 0. The new zeros
  wipe out nothing.

  Change `matrix` itself: what the function returns is ignored. Aim to do it with constant extra memory, though that is not judged.
constraints:
  - The matrix has 1 to 200 rows and 1 to 200 columns.
  - Each value is any signed 32-bit integer, from −2³¹ to 2³¹ − 1.
  - In the time and memory to aim for, n is the number of cells.
hints:
  - If you write zeros while you are still looking for them, you cannot tell new from old. What do you need to note first?
  - One flag for each row and one for each column is enough. Is there room for those flags inside the matrix?
  - Use the first row and the first column as the flags. Note beforehand whether they hold a 0 themselves, and wipe them last.
target: { time: n, memory: 1 }
editorial: |
  Wiping at once does not work, since the new zeros look like old ones. Reading from a copy does. So does a first pass that
  flags the rows and columns to wipe, with one flag for each.

  **The idea.** Keep those flags in the matrix. First note whether the first row holds a 0, and whether the first column does.
  Then, for each other 0, write a 0 at the start of its row and at the top of its column. Next wipe each inner cell whose row or
  column is flagged. Finish with the first row and column, as noted.

  **Why it is right.** A flag overwrites only a cell that is to become 0 anyway. A 0 that was already there is a true flag
  too. The flags are all set before any is read, and all read before the first row and column are wiped.

  **Cost.** Two passes, linear in the number of cells, and O(1) memory.

  **Usual mistakes.**
  - Letting the top left cell be the flag of both the first row and the first column.
  - Wiping the first row or column before its flags have been read.
  - Marking cells with a special number. Any 32-bit value may be in the input.
approaches:
  flags-in-the-margins.ts: Keeps the flags in the first row and column. Linear time and O(1) memory.
  flag-lists.ts: Notes the rows and columns to wipe in two sets. Simpler, for memory in proportion to the two sides.

function: setZeroes
params:
  m: { type: int, range: 1..200, pass: false }
  n: { type: int, range: 1..200, pass: false }
  matrix:
    type: list
    length: m
    items: { type: list, length: n, items: { type: int, range: -2147483648..2147483647 } }
result: matrix
loose: true

examples:
  - input: { matrix: [[4, 7, 2, 9], [5, 3, 0, 8], [6, -1, 2, 2]] }
    output: [[4, 7, 0, 9], [0, 0, 0, 0], [6, -1, 0, 2]]
  - input: { matrix: [[3, 8], [0, 5], [2, 6]] }
    output: [[0, 8], [0, 0], [0, 6]]
    explanation: The first column is wiped, but the first row is not.

reference: flags-in-the-margins.ts
expect:
  wipes-at-once.ts: wrong-answer
  shared-corner.ts: wrong-answer
  special-number.ts: wrong-answer
