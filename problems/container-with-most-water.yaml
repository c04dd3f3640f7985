# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Container With Most Water
aliases: [11]
difficulty: medium
topics: [array, two-pointers, greedy]
statement: |
  Thin walls stand in a row, one unit apart, and `height` gives their heights from left to right. Choose two of them as the
  sides of a tank. It holds the distance between them times the height of the lower one. The walls in between take up no room.

  Return the most that such a tank can hold.
constraints:
  - There are 2 to 100,000 walls, each of height 0 to 10⁴.
hints:
  - Start with the widest tank. Any other is narrower, so it can only win by being deeper.
  - Can the lower of the two outer walls be a side of any better tank?
  - It cannot, so drop it. Close in from both ends, always moving the lower wall, and keep the best that you see.
target: { time: n, memory: 1 }
editorial: |
  Trying every pair of walls takes O(n²) time.

  **The idea.** Measure the tank between the two outer walls, drop the lower of them, and repeat on what is left.

  **Why it is right.** Any other tank that uses the lower wall is narrower, and no deeper, since that wall caps its depth. So we
  have just measured the best tank that the wall can still be part of, and lose nothing by dropping it. If the two are equally
  high, this holds for both.

  **Cost.** Each step drops a wall: O(n) time and O(1) memory.

  **Usual mistakes.**
  - Moving the taller wall, or the one whose neighbour looks better. Only the lower wall is known to be finished.
  - Assuming that the tallest wall is one of the sides.
  - Counting the width as `right − left + 1`. The walls have no thickness.
approaches:
  two-pointers.ts: Closes in from both ends, always dropping the lower wall. O(n) time and constant memory.
  tallest-first.ts: Takes the walls from the tallest down, and pairs each with the farthest one taken so far. O(n log n) time.

function: maxArea
params:
  height: { type: list, length: 2..100000, items: { type: int, range: 0..10000 } }
returns: int

# Under the usual limit, the quadratic method would pass when compiled. Scripts keep it, so that
# adding or removing at the front of an array passes.
limits: { time: 750ms, timeIn: { typescript: 2s, javascript: 2s, python: 8s } }
loose: true

examples:
  - input: { height: [2, 6, 9, 1, 5, 3] }
    output: 15
    explanation: The 6 and the 5 are 3 apart, and the lower is 5 high.
  - input: { height: [0, 7] }
    output: 0

reference: two-pointers.ts
expect:
  better-neighbour.ts: wrong-answer
  keeps-the-tallest.ts: wrong-answer
