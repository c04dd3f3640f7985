# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Spiral Matrix
aliases: [54]
difficulty: medium
topics: [array, grid, simulation]
statement: |
  Read `matrix` in a clockwise spiral: from the top left corner along the top row, down the right side, back along the bottom,
  up the left side, and on inwards until every cell has been read once.

  Return the values in that order.
constraints:
  - The matrix has 1 to 10 rows and 1 to 10 columns. It need not be square.
  - Each value is from −100 to 100.
  - In the time and memory to aim for, n is the number of cells, and the result's memory does not count.
hints:
  - What is left to read once you have gone round the border?
  - The unread part is always a rectangle, so four numbers describe it.
  - Read one side, then move that edge inwards. Take care when only one row or one column is left.
target: { time: n, memory: 1 }
editorial: |
  You can walk the spiral cell by cell, and turn right at a wall or at a cell that you have seen. That needs a mark for every
  cell.

  **The idea.** The unread cells always form a rectangle, so keep its `top`, `bottom`, `left` and `right`. Read the top row,
  the right column, the bottom row and the left column in turn, and after each move that edge inwards. Stop as soon as the
  rectangle is empty.

  **Why it is right.** Each step reads one whole side of the unread rectangle and removes it, so no cell is missed or read twice.
  Each side begins next to the cell where the one before it ended.

  **Cost.** The time is linear in the number of cells. The memory is O(1) besides the result.

  **Usual mistakes.**
  - Checking for an empty rectangle only once a lap. A last single row or column is then read in both directions.
  - Going round only whole rings, and missing what lies in the middle.
  - Marking the cells that have been read with a value, such as 0, that the matrix may hold.
approaches:
  shrink-the-edges.ts: Reads one side at a time and moves its edge inwards. Linear time and O(1) extra memory.
  peel-and-turn.ts: Takes the top row, turns the rest anticlockwise, and repeats. Very short, but it copies the matrix at each turn.

function: spiralOrder
params:
  m: { type: int, range: 1..10, pass: false }
  n: { type: int, range: 1..10, pass: false }
  matrix:
    type: list
    length: m
    items: { type: list, length: n, items: { type: int, range: -100..100 } }
returns: { type: list, items: int }
loose: true

examples:
  - input: { matrix: [[3, 1, 4], [0, 5, 9], [2, 6, 8], [7, -1, -2]] }
    output: [3, 1, 4, 9, 8, -2, -1, 7, 2, 0, 5, 6]
    explanation: After the border, the 5 and the 6 are left, and are read downwards.
  - input: { matrix: [[8, 6, 7]] }
    output: [8, 6, 7]

reference: shrink-the-edges.ts
expect:
  reads-back-again.ts: wrong-answer
  zero-as-mark.ts: wrong-answer
