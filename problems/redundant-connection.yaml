# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Redundant Connection
aliases: [684]
difficulty: medium
topics: [graph, union-find]
statement: |
  `edges` lists the `n` undirected edges of a connected graph on the nodes 1 to `n`. That is one more than a tree has.

  Return an edge whose removal leaves a tree, as it is written in `edges`. Of the edges that would do, return the one that
  comes last in the list.
constraints:
  - 3 ≤ n ≤ 1,000.
  - Each edge [a, b] has 1 ≤ a < b ≤ n, and none is listed twice.
  - The graph is connected.
hints:
  - How many cycles does the graph have? Which edges can go without splitting it?
  - Add the edges one at a time, in order. What is special about the moment when the cycle's last edge arrives?
  - Keep the connected pieces in a union-find. The answer is the edge whose ends are already in one piece.
target: { time: n log n, memory: n }
editorial: |
  You could remove each edge in turn, from the last, and test whether the graph stays connected. That is O(n²).

  **The idea.** Build the graph edge by edge, and track its pieces with a union-find: each node points towards a root that
  stands for its piece. An edge between two pieces merges them, by pointing one root at the other. An edge whose ends already
  have the same root is the answer.

  **Why it is right.** A tree with one more edge has exactly one cycle, and the edges that can go are those of the cycle. The
  ends of an edge are already connected only if it completes a cycle, which happens when the last of those edges arrives.

  **Cost.** Shortening the paths to the roots as you walk them gives O(n log n) time. Always hanging the smaller piece under
  the larger makes that nearly O(n). Memory is O(n).

  **Usual mistakes.**
  - Returning the first edge whose ends have both been seen. They may be in different pieces.
  - Pointing one end at the other, rather than one root at the other.
  - Making room for n nodes from 0, though they are numbered from 1.
approaches:
  union-find.ts: Joins the ends of each edge until it meets one whose ends are joined already. O(n log n) at worst.
  trim-leaves.ts: Removes leaves until only the cycle is left, and takes its last edge. O(n), but it needs the whole graph first.

function: findRedundantConnection
params:
  n: { type: int, range: 3..1000, pass: false }
  edges:
    type: list
    picture: edges
    length: n
    distinct: true
    items: { type: list, length: 2, sorted: true, distinct: true, items: { type: int, range: 1..n } }
returns: { type: list, items: int }
loose: true

examples:
  - input: { edges: [[2, 5], [1, 4], [4, 5], [2, 4], [1, 3]] }
    output: [2, 4]
    explanation: The cycle is 2, 5, 4, and [2, 4] is the last of its edges in the list.
  - input: { edges: [[3, 4], [1, 2], [2, 4], [1, 3]] }
    output: [1, 3]

reference: union-find.ts
expect:
  both-ends-seen.ts: wrong-answer
  joins-ends-not-roots.ts: wrong-answer
