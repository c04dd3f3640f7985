# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Non-overlapping Intervals
aliases: [435]
difficulty: medium
topics: [array, intervals, greedy, sorting]
statement: |
  Each item of `intervals` is a stretch `[start, end]` of the number line. Two overlap when they share more than a point, so
  `[2, 5]` overlaps `[4, 7]` but not `[5, 7]`.

  Return the fewest intervals that have to be removed so that no two of the others overlap.
constraints:
  - There are 1 to 100,000 intervals, in no particular order.
  - In each, −50,000 ≤ start < end ≤ 50,000.
hints:
  - Removing as few as possible is keeping as many as possible.
  - Which interval is the safest to keep as the leftmost? The one that starts first may be very long.
  - Sort by end. Keep each interval that starts no earlier than the last kept one ends, and count the others.
target: { time: n log n, memory: n }
editorial: |
  Turn the question round, and keep as many intervals as you can. After sorting, a table of the longest chain that ends with each
  interval finds that number, but in O(n²) time.

  **The idea.** Always keep the interval that ends first among those that still fit, since it leaves the most room. So sort by
  end, remember where the last kept interval ends, and remove each one that starts before that.

  **Why it is right.** Take any best selection, and replace its leftmost interval with the one that ends first of all. That one
  ends no later, so it overlaps none of the rest, and the selection is as large as before. The same argument then applies to the
  intervals that start at or after its end.

  **Cost.** O(n log n) time for the sort, and O(1) memory besides what sorting needs.

  **Usual mistakes.**
  - Sorting by start and always keeping the earlier interval. Of two that overlap, keep the one that ends first.
  - Counting intervals that only touch as overlapping.
  - Starting the last end at 0, though coordinates may be negative.
approaches:
  earliest-end.ts: Sorts by end and keeps whatever fits. O(n log n) time.
  best-up-to.ts: Finds the most intervals that fit up to each coordinate. O(n + m) time for a range of m, and it would cope with weights.

function: eraseOverlapIntervals
params:
  intervals:
    type: list
    picture: intervals
    length: 1..100000
    items: { type: list, length: 2, sorted: true, distinct: true, items: { type: int, range: -50000..50000 } }
returns: int
loose: true

examples:
  - input: { intervals: [[0, 9], [5, 7], [2, 5], [6, 8]] }
    output: 2
    explanation: Keep [2, 5] and [5, 7]. No three can stay.
  - input: { intervals: [[4, 6], [-3, -1]] }
    output: 0

reference: earliest-end.ts
expect:
  earliest-start.ts: wrong-answer
  touching-overlaps.ts: wrong-answer
  starts-at-zero.ts: wrong-answer
