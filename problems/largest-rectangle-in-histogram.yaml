# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Largest Rectangle in Histogram
aliases: [84]
difficulty: hard
topics: [array, stack]
statement: |
  Bars of width 1 stand side by side, and `heights` gives their heights from left to right.

  Return the area of the largest rectangle that stands on the ground and lies wholly within the bars.
constraints:
  - There are 1 to 100,000 bars, each of height 0 to 10⁴.
hints:
  - The best rectangle is exactly as tall as one of its bars. Given that bar, how far does it reach?
  - To the nearest lower bar on each side. Can you find those for all bars in one pass?
  - Keep a stack of indices whose heights rise. A lower bar pops the taller ones. It is their right bound, and what lies under each on the stack is its left bound.
target: { time: n, memory: n }
editorial: |
  The best rectangle touches the top of some bar, and spreads to either side until a lower bar stops it. Spreading out from every
  bar takes O(n²) time.

  **The idea.** Keep a stack of the bars whose rectangles are still open to the right. Their heights rise. A new bar closes those
  that are at least as tall: each is popped, and its rectangle spans the gap between the bar under it on the stack and the new
  bar. An extra bar of height 0 at the end closes the rest.

  **Why it is right.** Every bar in that gap is at least as tall as the popped one, so the rectangle fits. The bar under it is
  lower, so it can reach no farther left. A bar of equal height may close it early, but that bar inherits its left bound, and the
  last of the equal bars measures the full width.

  **Cost.** Each bar is pushed once and popped once: O(n) time and memory.

  **Usual mistakes.**
  - Leaving the bars that are still on the stack at the end.
  - Measuring the width from the popped bar's own index. Its rectangle also reaches left, over taller bars.
  - Closing in from both ends, as in Container With Most Water. Here the bars in between matter.
  - Splitting at the lowest bar and searching for it each time, which is O(n²) on a staircase.
approaches:
  rising-stack.ts: Keeps a stack of rising bars, and measures each when a lower one closes it. O(n) time and memory.
  across-the-middle.ts: Halves the row, and grows the rectangle across the middle towards its taller neighbour. O(n log n) time.

function: largestRectangleArea
params:
  heights: { type: list, length: 1..100000, items: { type: int, range: 0..10000 } }
returns: int

# Under the usual limit, the quadratic method would pass when compiled. Scripts keep it, so that
# adding or removing at the front of an array passes.
limits: { time: 1s, timeIn: { typescript: 2s, javascript: 2s, python: 8s } }
loose: true

examples:
  - input: { heights: [1, 7, 4, 5, 0, 9] }
    output: 12
    explanation: A rectangle of height 4 spans the 7, the 4 and the 5.
  - input: { heights: [3, 8] }
    output: 8

reference: rising-stack.ts
expect:
  leaves-the-stack.ts: wrong-answer
  reaches-right-only.ts: wrong-answer
  grows-from-tallest.ts: wrong-answer
