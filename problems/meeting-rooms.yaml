# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Meeting Rooms
aliases: [252]
difficulty: easy
topics: [array, intervals, sorting]
statement: |
  Each item of `intervals` gives the times `[start, end]` of a meeting. Return whether one person can sit through all of them.
  A meeting may start at the very moment when another ends.
constraints:
  - There are 0 to 3,000 meetings, in no particular order.
  - In each, 0 ≤ start < end ≤ 10⁶.
hints:
  - When exactly do two meetings clash?
  - In what order would you write them in a diary? Which pairs would you then have to compare?
  - Sort by start, and check that no meeting starts before the one before it ends.
target: { time: n log n, memory: n }
editorial: |
  Two meetings clash when each starts before the other ends. Testing every pair takes O(n²) time.

  **The idea.** Sort the meetings by start, and compare only neighbours. The answer is false as soon as one starts before the
  previous one ends.

  **Why it is right.** Such neighbours plainly clash. If there are none, each meeting ends no later than the next starts, and all
  that follow start later still. So no pair clashes.

  **Cost.** O(n log n) time for the sort, and O(1) memory besides what sorting needs.

  **Usual mistakes.**
  - Comparing neighbours without sorting.
  - Counting meetings that are back to back as a clash.
  - Reading the first meeting of an empty list.
approaches:
  sort-by-start.ts: Sorts by start and compares neighbours. O(n log n) time.
  every-pair.ts: Tests every pair for a clash. O(n²) time, which these bounds still allow.

function: canAttendMeetings
params:
  intervals:
    type: list
    picture: intervals
    length: 0..3000
    items: { type: list, length: 2, sorted: true, distinct: true, items: { type: int, range: 0..10**6 } }
    itemsAs: { class: Interval, fields: [start, end] }
returns: bool
loose: true

examples:
  - input: { intervals: [[13, 15], [9, 11], [11, 12]] }
    output: true
  - input: { intervals: [[8, 12], [16, 17], [10, 11]] }
    output: false
    explanation: The last meeting falls inside the first.

reference: sort-by-start.ts
expect:
  unsorted-neighbours.ts: wrong-answer
  back-to-back-clashes.ts: wrong-answer
  sorted-as-text.ts: wrong-answer
