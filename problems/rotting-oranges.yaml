# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Rotting Oranges
aliases: [994]
difficulty: medium
topics: [grid, graph, breadth-first-search]
statement: |
  `grid` is a crate with `m` rows and `n` columns. A cell is 0 if it is empty, 1 if it holds a fresh orange, and 2 if it holds a
  rotten one. In each minute the rot spreads from every rotten orange to the fresh ones directly above, below, left and right of it.

  Return how many minutes pass until no orange is fresh, or −1 if one stays fresh for ever.
constraints:
  - 1 ≤ m, n ≤ 10, and there are N = mn cells.
  - Each cell is 0, 1 or 2.
hints:
  - In which minute does a given orange rot? Think of it as a distance.
  - Only the oranges that rotted in the last minute can spread the rot any further.
  - Search breadth first from all the rotten oranges at once, one layer a minute. Keep a count of the fresh ones to know when to stop.
target: { time: N, memory: N }
editorial: |
  You can play out the minutes by scanning the whole crate in each. A winding row of oranges takes about mn / 2 minutes, so that is
  O((mn)²), which these small bounds allow.

  **The idea.** An orange that has been rotten for a while has no fresh neighbours left. So keep only the front: those that
  rotted in the last minute. Their fresh neighbours are the next front. This is a breadth-first search with many sources.

  **Why it is right.** The first front holds every orange that is rotten at the start. An orange rots in minute t + 1 exactly
  when it is still fresh and a neighbour rotted in minute t, which is how the next front is made. If the front empties while
  some are fresh, nothing can reach them.

  **Cost.** Each orange joins a front at most once: O(mn) time and memory.

  **Usual mistakes.**
  - Counting a last minute in which nothing rots.
  - Returning −1 when there is no rotten orange, though there is no fresh one either. That takes 0 minutes.
  - Spreading from one rotten orange after another instead of from all together.
  - Letting an orange pass on the rot in the minute in which it rots.
approaches:
  spreading-front.ts: A breadth-first search from all the rotten oranges, a layer a minute. O(mn).
  minute-by-minute.ts: Makes the next minute's crate from this one until nothing changes. O((mn)²) at worst.

function: orangesRotting
params:
  m: { type: int, range: 1..10, pass: false }
  n: { type: int, range: 1..10, pass: false }
  grid:
    type: list
    length: m
    items: { type: list, length: n, items: { type: int, range: 0..2 } }
returns: int
loose: true

examples:
  - input: { grid: [[2, 1, 1, 1], [0, 1, 0, 1], [1, 1, 0, 2]] }
    output: 4
    explanation: The orange at the bottom left is last, four steps from the top left.
  - input: { grid: [[2, 0], [0, 1]] }
    output: -1
  - input: { grid: [[0, 0, 0]] }
    output: 0

reference: spreading-front.ts
expect:
  one-source-at-a-time.ts: wrong-answer
  counts-layers.ts: wrong-answer
