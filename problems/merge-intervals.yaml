# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Merge Intervals
aliases: [56]
difficulty: medium
topics: [array, intervals, sorting]
statement: |
  Each item of `intervals` is a pair `[start, end]`: a stretch of the number line that includes both its ends. They come
  in no particular order.

  Join intervals that share a point until no two do. So `[1, 3]` and `[3, 5]` become `[1, 5]`, while `[1, 3]` and
  `[4, 5]` stay apart. Return the intervals that are left, in any order.
constraints:
  - There are 1 to 10,000 intervals.
  - In each, 0 ≤ start ≤ end ≤ 10,000.
hints:
  - Is there an order in which intervals that belong together come one after another?
  - Sorted by start, each interval either joins the last merged one or begins a new one.
  - When one joins, keep the larger of the two ends, since it may lie wholly inside the other.
target: { time: n log n, memory: n }
editorial: |
  You could look for any two intervals that overlap, join them, and start again. Each search takes O(n²) time, and there may be
  n of them.

  **The idea.** Sort the intervals by start, and those that belong together stand side by side. Go through them with a list of
  merged intervals. If the next one starts no later than the last merged one ends, it joins that one, and the larger end is
  kept. Otherwise it begins a new one.

  **Why it is right.** When an interval starts after the last merged one ends, so do all that follow it. Nothing can touch that
  merged interval again, so it is final, and only the last in the list ever needs a look.

  **Cost.** O(n log n) time for the sort and O(n) for the pass, with O(n) memory.

  **Usual mistakes.**
  - Taking the new interval's end rather than the larger end. It may lie wholly inside the last one.
  - Keeping `[1, 3]` and `[3, 5]` apart, or joining `[1, 3]` and `[4, 5]`.
  - Leaving out the last merged interval, when it is kept in variables until the next begins.
  - Calling JavaScript's `sort` with no comparison, which puts 10 before 9.
approaches:
  sort-by-start.ts: Sorts by start and grows the last merged interval. O(n log n) time, whatever the coordinates.
  count-open.ts: Counts the starts and ends at each coordinate and walks the line. O(n + m) time for coordinates up to m, so it needs them small.
  join-any-pair.ts: Joins any two that overlap and starts again. It follows the statement, but O(n³) time is too slow.

function: merge
params:
  intervals:
    type: list
    picture: intervals
    length: 1..10000
    items: { type: list, length: 2, sorted: true, items: { type: int, range: 0..10000 } }
returns: { type: list, picture: intervals, items: { type: list, items: int } }
stdin: [intervals.length, intervals]
compare: unordered
loose: true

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
