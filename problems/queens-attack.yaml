# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Queen's Attack
difficulty: medium
topics: [grid, simulation]
statement: |
  A queen stands in row `r_q`, column `c_q` of an `n` × `n` board. Rows are counted from the bottom and columns from
  the left, both from 1. She attacks along her row, her column and both diagonals.

  The board also holds `k` obstacles, each given as `[row, column]`. An obstacle blocks its own square and everything
  behind it. The same obstacle may be listed more than once, and none stands on the queen's square.

  Return the number of squares that the queen attacks.
constraints:
  - 1 ≤ n ≤ 100,000.
  - k is the number of obstacles, from 0 to 100,000.
  - Every row and column is from 1 to n, and no obstacle is on the queen's square.
hints:
  - The board can have ten billion squares, so do not build it.
  - The queen has eight directions. In each, which one obstacle matters?
  - Start each direction at its distance to the edge. Then let each obstacle shorten the direction it lies in, if any.
target: { time: n + k, memory: 1 }
editorial: |
  A real board has up to 10¹⁰ squares, too many to store. Walking the queen's eight rays needs no board, but searching the
  obstacles at each step takes O(nk) time. Putting them in a set first brings that down to O(n + k), which is enough.

  **The idea.** You can do without the walk too. In each direction only the nearest obstacle matters, so keep eight numbers: how
  many squares the queen reaches each way. Start each at the distance to the edge, which for a diagonal is the smaller of
  its two straight distances. An obstacle that is `dr` rows and `dc` columns away lies on a ray if one of them is 0, or if
  `|dr| = |dc|`. Their signs say which ray, and its reach becomes at most `max(|dr|, |dc|) − 1`.

  **Why it is right.** A square on a ray is attacked exactly when it comes before the edge and before every obstacle on that
  ray, so the reach is the least of those limits. The rays share no square, so the answer is the sum of the eight.

  **Cost.** O(k) time and O(1) memory.

  **Usual mistakes.**
  - Keeping the last or the farthest obstacle in a direction rather than the nearest.
  - Counting the obstacle's own square, or leaving out the square at the edge.
  - Subtracting the squares behind each obstacle, which counts some of them twice.
approaches:
  ray-walk.ts: Puts the obstacles in a set and walks each ray until it is blocked. O(n + k) time and O(k) memory, and hard to get wrong.
  eight-lists.ts: Sorts the obstacles into a list for each direction and takes the nearest of each. O(k) time and memory.
  eight-lists.py: The eight lists in Python.
  eight-lists.java: The eight lists in Java.
  eight-lists.cpp: The eight lists in C++.
  nearest-obstacle.ts: Keeps only the reach in each direction, in one pass. O(k) time and constant memory.
  full-board.ts: Marks the obstacles on a real board. Simple, but O(n²) memory is far too much.
  scan-each-step.ts: Searches the obstacles at every step of every ray. It needs no memory, but O(nk) time is too slow.

function: queensAttack
params:
  n: { type: int, range: 1..100000 }
  k: { type: int, equals: obstacles.length }
  r_q: { type: int, range: 1..n }
  c_q: { type: int, range: 1..n }
  obstacles:
    type: list
    length: 0..100000
    items:
      type: list
      length: 2
      items: { type: int, range: 1..n }
      where: "it[0] !== r_q || it[1] !== c_q"
returns: int
stdin: [n k, r_q c_q, obstacles]
size: n + k

groups:
  small: { points: 30, upTo: { n: 100, obstacles: 100 } }
  medium: { points: 25, upTo: { n: 1000 } }
  large: { points: 45 }

examples:
  - input: { n: 4, k: 0, r_q: 4, c_q: 4, obstacles: [] }
    output: 9
  - input: { n: 5, k: 3, r_q: 4, c_q: 3, obstacles: [[4, 2], [5, 5], [2, 3]] }
    output: 10
  - input: { n: 8, k: 1, r_q: 4, c_q: 4, obstacles: [[3, 5]] }
    output: 24

reference: nearest-obstacle.ts
expect:
  full-board.ts: [memory-limit, time-limit]
  scan-each-step.ts: time-limit
  farthest-obstacle.ts: wrong-answer
  misses-the-edge.ts: wrong-answer
