# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Number of Islands
aliases: [200]
difficulty: medium
topics: [grid, graph, depth-first-search]
statement: |
  `grid` is a map with `m` rows and `n` columns. Each cell is the character `1` for land or `0` for water, and everything
  beyond the map is water.

  Two land cells are on the same island if you can walk from one to the other over land, by steps up, down, left and
  right. Return the number of islands.
constraints:
  - 1 ≤ m, n ≤ 300, and there are N = mn cells.
  - Each cell is the character 0 or 1.
hints:
  - Go through the cells in order. When does a land cell mean a new island?
  - On finding a new island, visit the whole of it at once, so that none of its cells is counted again.
  - Flood it with a stack or a queue. Mark a cell when you add it, not when you take it out.
target: { time: N, memory: N }
editorial: |
  Think of the land cells as the nodes of a graph, with an edge between neighbours. The islands are its connected pieces.
  You could search from each land cell to learn whether it reaches an earlier one, but that explores an island once for
  every cell in it.

  **The idea.** Explore each island once. Scan the grid, and on meeting land, count an island and flood it: turn that cell
  to water, then its land neighbours, then theirs, until none is left.

  **Why it is right.** A flood removes one whole island and nothing else. So any land that the scan still meets belongs to
  an island that has not been counted, and no island escapes the scan.

  **Cost.** Each cell is sunk at most once and looks at four neighbours, so the time is O(mn). The stack can hold O(mn) cells.

  **Usual mistakes.**
  - Marking a cell when it leaves the queue rather than when it enters. It is then queued once for each shortest path to it.
  - Flooding only down and to the right, though an island can bend back.
  - Comparing a cell with the number 1 instead of the character.
  - Joining row and column into a key with no separator, so that (1, 10) and (11, 0) clash.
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
loose: true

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
