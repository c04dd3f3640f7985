# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Merge Intervals
difficulty: medium
topics: [array, intervals, sorting]
statement: |
  Each item of `intervals` is a pair `[start, end]`: a stretch of the number line that includes both its ends. They come
  in no particular order.

  Join intervals that share a point until no two do. So `[1, 3]` and `[3, 5]` become `[1, 5]`, while `[1, 3]` and
  `[4, 5]` stay apart. Return the intervals that are left, in any order.
hints:
  - Is there an order in which intervals that belong together come one after another?
  - Sorted by start, each interval either joins the last merged one or begins a new one.
  - When one joins, keep the larger of the two ends, since it may lie wholly inside the other.
approaches:
  sort-by-start.ts: Sorts by start and grows the last merged interval. O(n log n) time, whatever the coordinates.
  count-open.ts: Counts the starts and ends at each coordinate and walks the line. O(n + m) time for coordinates up to m, so it needs them small.
  join-any-pair.ts: Joins any two that overlap and starts again. It follows the statement, but O(n³) time is too slow.

function: merge
params:
  intervals:
    type: list
    length: 1..10000
    items: { type: list, length: 2, sorted: true, items: { type: int, range: 0..10000 } }
returns: { type: list, items: { type: list, items: int } }
stdin: [intervals.length, intervals]
compare: unordered

examples:
  - input: { intervals: [[7, 9], [1, 4], [2, 5]] }
    output: [[1, 5], [7, 9]]
  - input: { intervals: [[1, 3], [3, 5], [6, 6]] }
    output: [[1, 5], [6, 6]]

reference: sort-by-start.ts
expect:
  join-any-pair.ts: time-limit
  takes-the-later-end.ts: wrong-answer
  sorted-as-text.ts: wrong-answer
  paints-points.ts: wrong-answer
