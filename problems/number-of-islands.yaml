# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Number of Islands
difficulty: medium
topics: [grid, graph, depth-first-search]
statement: |
  `grid` is a map with `m` rows and `n` columns. Each cell is the character `1` for land or `0` for water, and everything
  beyond the map is water.

  Two land cells are on the same island if you can walk from one to the other over land, by steps up, down, left and
  right. Return the number of islands.
hints:
  - Go through the cells in order. When does a land cell mean a new island?
  - On finding a new island, visit the whole of it at once, so that none of its cells is counted again.
  - Flood it with a stack or a queue. Mark a cell when you add it, not when you take it out.
approaches:
  flood-fill.ts: Sinks each island as it is found, with a stack of its own, since one island can be too long for recursion in many runtimes. O(mn), but it changes the grid.
  union-find.ts: Starts with an island for each land cell and joins neighbours. Nearly O(mn), and it still works if land is added later.
  marks-late.ts: A breadth-first search that marks a cell only on taking it from the queue. A cell is queued once for every shortest path to it, which takes exponential time and memory.

function: numIslands
params:
  m: { type: int, range: 1..300, pass: false }
  n: { type: int, range: 1..300, pass: false }
  grid:
    type: list
    length: m
    items:
      type: list
      length: n
      items: { type: char, alphabet: "01" }
returns: int
stdin: [m n, grid]

examples:
  - input: { grid: [["1", "1", "0", "0", "1"], ["1", "0", "0", "0", "1"], ["0", "0", "1", "0", "0"]] }
    output: 3
  - input: { grid: [["1", "1", "1"], ["1", "0", "1"], ["1", "1", "1"]] }
    output: 1
    explanation: A lake does not split an island.

reference: flood-fill.ts
expect:
  marks-late.ts: [memory-limit, time-limit]
  joins-corners.ts: wrong-answer
  down-and-right.ts: wrong-answer
  clashing-keys.ts: wrong-answer
