# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Walls and Gates
aliases: [286]
difficulty: medium
topics: [grid, graph, breadth-first-search]
statement: |
  `rooms` is a floor plan with `m` rows and `n` columns. A cell is −1 for a wall, 0 for a gate, or 2147483647 for an empty room.

  Write into each empty room the fewest steps from it to a gate. A step goes up, down, left or right, and never into a wall.
  A room with no way to a gate keeps its value. Change `rooms` in place, and return nothing.
constraints:
  - 1 ≤ m, n ≤ 250, and there are N = mn cells.
  - Each cell is −1, 0 or 2³¹ − 1.
  - Large plans have little open floor. A depth-first search from each gate in turn, which turns back only at a room that it has reached in fewer steps, takes at most 200,000 steps in all.
hints:
  - A search from each room finds its nearest gate, but there may be 62,500 rooms. Could you search from the other end?
  - A breadth-first search from one gate reaches the rooms in order of distance. What if it started from several?
  - Put every gate in the queue at the start. The first time that you reach a room, its distance is that of the cell you came from, plus 1.
target: { time: N, memory: N }
editorial: |
  A breadth-first search from each room, or from each gate, is right, but may cover the floor every time: O((mn)²).

  **The idea.** Run one search from all the gates together. Put them all in the queue, and give each empty neighbour of a cell
  that cell's distance plus 1. A room that no longer holds 2147483647 has been reached, so the plan is its own record of visits.

  **Why it is right.** The queue holds all the cells at distance 0, then all at distance 1, and so on, whichever gate they came
  from. So a room is first reached from a neighbour that is as near to a gate as any, and its first distance is final.

  **Cost.** Each cell is queued at most once: O(mn) time and memory.

  **Usual mistakes.**
  - Finishing one gate's search before starting the next, and never lowering a distance.
  - Searching depth first, and keeping the first distance found. Lowering distances makes that right, and it passes here,
    but it is very slow on an open floor.
  - Adding 1 to 2147483647 in 32 bits, which wraps round to a negative number.
approaches:
  from-all-gates.ts: One breadth-first search that starts at every gate. O(mn).
  lower-distances.ts: A depth-first search from each gate, which goes on wherever it lowers a distance. Short, but it may lower a room many times.

function: wallsAndGates
params:
  m: { type: int, range: 1..250, pass: false }
  n: { type: int, range: 1..250, pass: false }
  rooms:
    type: list
    length: m
    items: { type: list, length: n, items: { type: int, oneOf: [-1, 0, 2147483647] } }
result: rooms
loose: true

examples:
  - input: { rooms: [[0, -1, 2147483647, 2147483647], [2147483647, 2147483647, 2147483647, 0]] }
    output: [[0, -1, 2, 1], [1, 2, 1, 0]]
  - input: { rooms: [[2147483647, -1, 0]] }
    output: [[2147483647, -1, 0]]
    explanation: The wall cuts the room off.

reference: from-all-gates.ts
expect:
  first-gate-wins.ts: wrong-answer
  two-sweeps.ts: wrong-answer
