# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Network Delay Time
aliases: [743]
difficulty: medium
topics: [graph, shortest-path, heap]
statement: |
  A network has `n` nodes, numbered from 1. Each entry `[u, v, w]` of `times` is a one-way link, which carries a signal from
  node `u` to node `v` in time `w`.

  Node `k` sends a signal at time 0, and each node passes it along all its links as soon as it arrives. Return the time by
  which every node has it, or −1 if some node never does.
constraints:
  - 2 ≤ n ≤ 100, and 1 ≤ k ≤ n.
  - There are e links, where 1 ≤ e ≤ 6,000. Each has a time from 0 to 100.
  - A link joins two different nodes, and there is at most one from any node to any other.
hints:
  - When does the signal first reach one given node? How does the answer follow from those times?
  - The route with the fewest links need not be the quickest. Of the nodes that the signal is on its way to, whose time can no longer improve?
  - Settle the unsettled node with the earliest time, and use its links to improve the others. The answer is the time of the last to be settled.
target: { time: n^2, memory: n + e }
editorial: |
  Each node gets the signal by its quickest route from `k`, and the answer is the longest of those times. Trying every route is
  exponential. Improving the times along all e links, n − 1 times over, takes O(n · e).

  **The idea.** Follow the signal in order of time (Dijkstra's algorithm). Keep the best known arrival at each node. Settle the
  unsettled node with the earliest one, and see whether its links improve the arrival at any other.

  **Why it is right.** Any other route to that node must pass through some unsettled node, which it reaches no sooner. No link
  takes negative time, so the route cannot catch up.

  **Cost.** Scanning for the earliest node gives O(n² + e) time, which suits a network this small and dense. With a heap it is
  O(e log n), which is better for a large, sparse one. Memory is O(n + e).

  **Usual mistakes.**
  - Fixing a node's time when it is first seen, rather than when it is the earliest.
  - Using 0 for "no link" or "not reached". A link can take no time.
  - Counting the unused node 0 as one that is never reached.
  - Treating the links as two-way.
approaches:
  earliest-first.ts: Settles the nodes in order of arrival (Dijkstra's algorithm), finding each by a scan. O(n² + e).
  improve-all-links.ts: Improves the arrivals along every link, n − 1 times over (Bellman–Ford). O(n · e), and shorter.

function: networkDelayTime
params:
  times:
    type: list
    picture: directed-edges
    length: 1..Math.min(n * (n - 1), 6000)
    items:
      type: list
      length: 3
      items: { type: int, range: 0..100 }
      where: it[0] !== it[1] && Math.min(it[0], it[1]) >= 1 && Math.max(it[0], it[1]) <= n
  n: { type: int, range: 2..100 }
  k: { type: int, range: 1..n }
returns: int
size: n + times.length
loose: true

examples:
  - input: { times: [[3, 1, 9], [3, 2, 2], [2, 1, 4], [2, 4, 1]], n: 4, k: 3 }
    output: 6
    explanation: Node 1 is last. The signal reaches it sooner through node 2 than by the direct link.
  - input: { times: [[1, 2, 5], [3, 2, 5]], n: 3, k: 1 }
    output: -1

reference: earliest-first.ts
expect:
  fixed-when-seen.ts: wrong-answer
  zero-means-no-link.ts: wrong-answer
  one-round-short.ts: wrong-answer
