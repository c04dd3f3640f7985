# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Trapping Rain Water
difficulty: hard
topics: [array, two-pointers, stack]
statement: |
  Columns of width 1 stand side by side, and `height` gives their heights from left to right. Rain fills every hollow
  between them, and whatever can flow off either end does so.

  Return the area of the water that stays.
hints:
  - Work out the water above one column at a time. What decides its level?
  - The level is the lower of two heights, the tallest column to the left and the tallest to the right. Both can be tabulated in a pass each.
  - To do without the tables, close in from both ends and always move the lower one. Its level is already known, since the other side is at least as high.
approaches:
  two-pointers.ts: Closes in from both ends, always moving the lower. O(n) time and constant memory.
  tallest-each-side.ts: Tabulates the tallest column to each side. O(n) time and memory, and the easiest to prove right.
  stack.ts: Keeps a stack of falling columns and fills each hollow in layers as it closes. O(n) time and memory, and it reads the columns once, in order.
  level-by-level.ts: Counts the gaps in each horizontal slice. O(nh) time for a greatest height h is too slow.

function: trap
params:
  height: { type: list, length: 1..20000, items: { type: int, range: 0..100000 } }
returns: int
stdin: [height.length, height]

examples:
  - input: { height: [1, 3, 0, 2, 1, 4, 1, 2] }
    output: 7
    explanation: 3 + 1 + 2 lie between the 3 and the 4, and 1 more before the last column.
  - input: { height: [1, 4, 2] }
    output: 0

reference: two-pointers.ts
expect:
  level-by-level.ts: time-limit
  needs-a-taller-wall.ts: wrong-answer
  nearest-peaks.ts: wrong-answer
