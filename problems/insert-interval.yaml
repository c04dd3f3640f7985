# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Insert Interval
aliases: [57]
difficulty: medium
topics: [array, intervals]
statement: |
  An interval `[start, end]` is a stretch of the number line that includes both its ends. The list `intervals` is sorted by
  start, and no two of its intervals share a point.

  Add `newInterval`, and join it with every interval that it shares a point with. So `[2, 4]` and `[4, 7]` become `[2, 7]`,
  while `[2, 4]` and `[5, 7]` stay apart. Return the resulting list, still sorted by start.
constraints:
  - intervals has 0 to 10,000 intervals, and each starts after the one before it ends.
  - In every interval, the new one too, 0 ≤ start ≤ end ≤ 100,000.
hints:
  - The list is sorted already. Where in it are the intervals that the new one touches?
  - There are three runs, any of which may be empty. They lie wholly before the new interval, touch it, and lie wholly after it.
  - Copy while an interval ends before the new one starts. Widen the new one while an interval starts no later than it ends. Add it, and copy the rest.
target: { time: n, memory: n }
editorial: |
  You could append the new interval, sort, and merge everything. That takes O(n log n) time, and redoes work that the input has
  done for you.

  **The idea.** Read the list once, in three runs. Copy the intervals that end before the new one starts. Then take in those that
  start no later than it ends, widening it to the lower start and the higher end. Add it, and copy the rest.

  **Why it is right.** The intervals are apart and in order, so both their starts and their ends rise. Those that end too early
  are therefore a prefix, those that start too late are a suffix, and each one between them touches the new interval. Widening
  goes only as far as an old interval did, so it cannot reach another.

  **Cost.** O(n) time, and no memory besides the answer. Bisecting finds the runs in O(log n) time, but the copying remains.

  **Usual mistakes.**
  - Never adding the new interval when it belongs at the end, or when the list is empty.
  - Keeping apart two intervals that share only an end.
  - Taking the end of the last interval that was joined, although the new one reaches further.
approaches:
  three-runs.ts: Copies what lies before, takes in what touches, and copies the rest. O(n) time.
  sort-and-merge.ts: Adds the interval, sorts, and merges neighbours. O(n log n) time, and it needs no order in the input.

function: insert
params:
  intervals:
    type: list
    picture: intervals
    length: 0..10000
    items: { type: list, length: 2, sorted: true, items: { type: int, range: 0..100000 } }
  newInterval: { type: list, picture: intervals, length: 2, sorted: true, items: { type: int, range: 0..100000 } }
returns: { type: list, picture: intervals, items: { type: list, items: int } }
loose: true

examples:
  - input: { intervals: [[0, 2], [5, 8], [11, 14], [20, 21]], newInterval: [6, 11] }
    output: [[0, 2], [5, 14], [20, 21]]
  - input: { intervals: [[3, 4]], newInterval: [5, 9] }
    output: [[3, 4], [5, 9]]

reference: three-runs.ts
expect:
  never-adds-last.ts: wrong-answer
  touching-stays-apart.ts: wrong-answer
