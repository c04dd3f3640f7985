# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Meeting Rooms II
aliases: [253]
difficulty: medium
topics: [array, intervals, heap, sorting]
statement: |
  Each item of `intervals` gives the times `[start, end]` of a meeting, which needs a room to itself. A room is free again at
  the very moment when its meeting ends.

  Return the fewest rooms in which all the meetings can be held.
constraints:
  - There are 1 to 10,000 meetings, in no particular order.
  - In each, 0 ≤ start < end ≤ 10⁶.
hints:
  - Give out rooms as the day goes on. When are you forced to open another?
  - When a meeting starts, only one of the rooms is worth checking.
  - Sort by start, and keep the rooms' end times in a min-heap. Reuse the top room if it is free by then, and add a room if not.
target: { time: n log n, memory: n }
editorial: |
  Take the meetings in order of start, and look through the rooms for a free one. With many rooms, that takes O(n²) time.

  **The idea.** If any room is free, the one whose meeting ends first is. So keep the end time of each room in a min-heap. When a
  meeting starts, pop the top if it has ended, and push the new end either way. The heap's final size is the answer.

  **Why it is right.** No two meetings in a room overlap, so this many rooms are enough. A room is added only when all the others
  are busy with meetings that have started and not ended. At that moment there are as many meetings going on as there are rooms,
  so no plan can do with fewer.

  **Cost.** O(n log n) time and O(n) memory. The answer is the most meetings at one moment, so you can also sort the starts and
  the ends apart, and count up and down through them.

  **Usual mistakes.**
  - Handling a start before an end at the same time, which opens a room too many.
  - Checking only the room that was used last.
  - Counting the meetings that overlap a given one. They need not overlap each other.
  - Popping every room that is free, and then returning the heap's last size rather than its largest.
approaches:
  earliest-free-room.ts: Keeps the rooms' end times in a min-heap. O(n log n) time, and it could also say who gets which room.
  starts-and-ends.ts: Sorts the starts and the ends apart, and finds the most meetings at one moment. O(n log n) time, with no heap.

function: minMeetingRooms
params:
  intervals:
    type: list
    picture: intervals
    length: 1..10000
    items: { type: list, length: 2, sorted: true, distinct: true, items: { type: int, range: 0..10**6 } }
    itemsAs: { class: Interval, fields: [start, end] }
returns: int
loose: true

examples:
  - input: { intervals: [[9, 12], [14, 16], [11, 15], [10, 13]] }
    output: 3
    explanation: Three meetings are going on from 11 to 12.
  - input: { intervals: [[6, 8], [3, 6]] }
    output: 1

reference: earliest-free-room.ts
expect:
  starts-before-ends.ts: wrong-answer
  rooms-at-the-end.ts: wrong-answer
  counts-overlaps.ts: wrong-answer
