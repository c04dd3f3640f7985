# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Min Cost to Connect All Points
aliases: [1584]
difficulty: medium
topics: [graph, minimum-spanning-tree, union-find]
statement: |
  Each of the `points` is a pair `[x, y]`. A link between two of them costs their Manhattan distance, |x₁ − x₂| + |y₁ − y₂|.

  Return the lowest total cost of links that connect all the points, so that any point can be reached from any other.
constraints:
  - There are 1 to 1,000 points, all different.
  - Each coordinate is from −10⁶ to 10⁶.
hints:
  - Would the cheapest network ever hold a cycle? What is such a network called?
  - Grow it from one point. Of the links from the network to a point outside, which is safe to add?
  - Keep, for each point outside, its distance to the nearest point inside. Add the nearest, then update the others from it.
target: { time: n^2, memory: n }
editorial: |
  A link on a cycle can be dropped, so the answer is a minimum spanning tree. There are nⁿ⁻² trees, far too many to try.

  **The idea.** Grow one tree, always by the cheapest link to a point outside it (Prim's algorithm). Looking at all such links
  each time takes O(n³). Instead, remember each outside point's cheapest link to the tree. When a point joins, only the links
  to that point are new.

  **Why it is right.** Take a best tree that holds our links so far, but not the next one. Adding that link makes a cycle, which
  leaves our part of the tree by some other link too. The other costs at least as much, so exchanging them gives a best tree
  that holds ours.

  **Cost.** n rounds of O(n), so O(n²) time and O(n) memory. Every pair of points is a possible link, so a heap only adds a
  factor of log n here.

  **Usual mistakes.**
  - Linking each point to its nearest neighbour, which can leave separate clusters.
  - Going on only from the point added last, which builds a path.
  - Keeping the distance from the first point, as Dijkstra's algorithm does, instead of the distance from the tree.
approaches:
  grow-one-tree.ts: Adds the point nearest to the tree, again and again (Prim's algorithm). O(n²) time and O(n) memory.
  cheapest-links-first.ts: Sorts all the links, and keeps each that joins two pieces (Kruskal's algorithm). O(n² log n) time and O(n²) memory.

function: minCostConnectPoints
params:
  points:
    type: list
    length: 1..1000
    distinct: true
    items: { type: list, length: 2, items: { type: int, range: -10**6..10**6 } }
returns: int
# Solutions that store and sort a million links have to pass.
limits: { time: 5s, memory: 512MB }
loose: true

examples:
  - input: { points: [[1, 1], [9, 2], [1, 4], [7, 2]] }
    output: 12
    explanation: The two points on the left are linked for 3, the two on the right for 2, and [1, 1] with [7, 2] for 7.
  - input: { points: [[-6, 8]] }
    output: 0

reference: grow-one-tree.ts
expect:
  builds-a-path.ts: wrong-answer
  nearest-earlier-point.ts: wrong-answer
