# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: K Closest Points to Origin
aliases: [973]
difficulty: medium
topics: [array, heap, sorting]
statement: |
  Each item of `points` is a point `[x, y]` of the plane, whose distance from the origin is √(x² + y²). A point may be listed
  more than once, and then counts that many times.

  Return the `k` points that are nearest to the origin, in any order.
constraints:
  - There are 1 to 10,000 points, and k is from 1 to their number.
  - Each coordinate is from −10,000 to 10,000.
  - Every point outside the answer is strictly farther than every point in it.
  - If there are more than 2,000 points, they are well shuffled and lie at many different distances.
hints:
  - Do you need the square root to tell which of two points is nearer?
  - Keep the `k` nearest points so far. Which of them does a new point have to beat?
  - Use a max-heap on x² + y². Push each point, and pop whenever there are more than `k`.
target: { time: n log k, memory: k }
editorial: |
  Sorting by distance and taking the first `k` is right, in O(n log n) time. It orders all the points, though the answer needs no
  order at all.

  **The idea.** Go through the points and keep the `k` nearest so far. The one to give up is always the farthest of them, so keep
  them in a max-heap. Compare x² + y²: it puts the points in the same order as the distance, and stays a whole number.

  **Why it is right.** A point is dropped only when `k` others are at least as near. There is no tie at the edge of the answer, so
  that never happens to a point that belongs in it.

  **Cost.** O(n log k) time and O(k) memory. Quickselect takes O(n) time on average, but needs all the points at once.

  **Usual mistakes.**
  - Comparing |x| + |y|, which is a different distance.
  - Rounding the square root to a whole number, which makes different distances equal.
  - Mapping each distance to one point. Several points in the answer may be equally far.
approaches:
  max-heap.ts: Keeps the k nearest points so far in a max-heap. O(n log k) time and O(k) memory.
  sort.ts: Sorts by squared distance and takes the first k. O(n log n) time, and much the shortest.

function: kClosest
params:
  points:
    type: list
    length: 1..10000
    items: { type: list, length: 2, items: { type: int, range: -10000..10000 } }
  k: { type: int, range: 1..points.length }
returns: { type: list, items: { type: list, items: int } }
compare: unordered
loose: true

examples:
  - input: { points: [[0, 6], [4, -4], [-7, 1]], k: 1 }
    output: [[4, -4]]
    explanation: The squared distances are 36, 32 and 50.
  - input: { points: [[2, 1], [8, 0], [-1, 2], [0, 0]], k: 3 }
    output: [[0, 0], [2, 1], [-1, 2]]

reference: max-heap.ts
expect:
  city-blocks.ts: wrong-answer
  whole-distances.ts: wrong-answer
  one-point-a-distance.ts: wrong-answer
