# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Surrounded Regions
aliases: [130]
difficulty: medium
topics: [grid, graph, depth-first-search]
statement: |
  `board` has `m` rows and `n` columns of the letters `X` and `O`. A region is all the `O` cells that can be reached from one
  of them by steps up, down, left and right over `O` cells. It is surrounded if none of its cells is on the edge of the board.

  Turn every cell of every surrounded region into `X`. Change `board` in place, and return nothing.
constraints:
  - 1 ≤ m, n ≤ 200, and there are N = mn cells.
  - Each cell is the capital letter X or O.
hints:
  - It is awkward to decide about a region while you are still exploring it. Which regions survive?
  - Every surviving cell can be reached from an O on the edge.
  - Flood from each O on the edge, marking cells with a third letter. Then make the marked cells O and all others X.
target: { time: N, memory: N }
editorial: |
  Searching for a way out from each `O` explores a region once for each of its cells, which is O((mn)²) at worst.

  **The idea.** Find the cells that stay rather than those that change. Flood from every `O` on the edge, and mark what you
  reach as safe. Then one pass makes the safe cells `O` again and everything else `X`.

  **Why it is right.** A region survives exactly when it has a cell on the edge. The flood starts at that cell and covers the
  region, and it never enters a region with no such cell.

  **Cost.** Each cell is marked at most once: O(mn) time, and O(mn) memory for the stack.

  **Usual mistakes.**
  - Changing cells while exploring, before it is known whether the region reaches the edge.
  - Leaving a search as soon as it meets the edge, so that the rest of the region later looks enclosed.
  - Mixing up rows and columns along the edges, which shows only when the board is not square.
  - Building a new board instead of changing the given one.
approaches:
  flood-from-edge.ts: Marks all that the edge reaches, then captures the rest. O(mn).
  region-by-region.ts: Collects each region whole, and captures it if none of its cells is on the edge. O(mn), with a table of the cells seen.

function: solve
params:
  m: { type: int, range: 1..200, pass: false }
  n: { type: int, range: 1..200, pass: false }
  board:
    type: list
    length: m
    items: { type: list, length: n, items: { type: char, alphabet: XO } }
result: board
loose: true

examples:
  - input: { board: [[O, X, X, X, X], [X, O, X, O, O], [X, X, X, X, X]] }
    output: [[O, X, X, X, X], [X, X, X, O, O], [X, X, X, X, X]]
    explanation: The region on the right reaches the edge. Touching an edge cell at a corner does not save the one on the left.
  - input: { board: [[O, X], [X, O]] }
    output: [[O, X], [X, O]]

reference: flood-from-edge.ts
expect:
  leaves-search-early.ts: wrong-answer
  two-sweeps.ts: wrong-answer
