# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Trapping Rain Water
aliases: [42]
difficulty: hard
topics: [array, two-pointers, stack]
statement: |
  Columns of width 1 stand side by side, and `height` gives their heights from left to right. Rain fills every hollow
  between them, and whatever can flow off either end does so.

  Return the area of the water that stays.
constraints:
  - There are 1 to 20,000 columns, each of height 0 to 10⁵.
hints:
  - Work out the water above one column at a time. What decides its level?
  - The level is the lower of two heights, the tallest column to the left and the tallest to the right. Both can be tabulated in a pass each.
  - To do without the tables, close in from both ends and always move the lower one. Its level is already known, since the other side is at least as high.
target: { time: n, memory: 1 }
editorial: |
  Water over a column rises to the lower of two heights: the tallest column from it leftwards, and the tallest from it
  rightwards. Searching for both at every column takes O(n²) time. Tabulating them takes a pass each, and O(n) memory.

  **The idea.** Only the lower of the two matters, and it can be known without the other. Close in from both ends, always
  taking the lower end column. Keep one `level`, the tallest column taken so far, and add `level − height` for each one.

  **Why it is right.** A column is taken only while one at least as tall stands at the other end. So once the level has been
  set, there is a wall of at least that height on both sides of all that remains. And the water over a column can stand no
  higher, since everything on its own side has been taken, and none of it is above the level.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Filling only between neighbouring peaks. Taller walls farther out can drown a peak.
  - Waiting for a wall as tall as the last one. Past the tallest column, none comes.
  - Counting one horizontal slice at a time, which takes a pass for each of 100,000 heights.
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
loose: true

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
