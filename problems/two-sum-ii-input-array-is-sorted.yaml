# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Two Sum II - Input Array Is Sorted
aliases: [167]
difficulty: medium
topics: [array, two-pointers, binary-search]
statement: |
  The list `numbers` never decreases, and exactly one pair of different positions in it holds values that add up to `target`.

  Return the two positions, **counted from 1**, the lower one first.

  Aim for constant extra memory. That is not judged.
constraints:
  - There are 2 to 30,000 values, in order from least to greatest. They may repeat.
  - Each value, and the target, lies between −1,000 and 1,000.
  - Exactly one pair of positions adds up to the target.
hints:
  - A hash map would work, but needs memory and makes no use of the order.
  - Add the least value to the greatest. If that is too much, can the greatest be part of any pair?
  - Keep an index at each end. Move the right one when the sum is too large, and the left one when it is too small.
target: { time: n, memory: 1 }
editorial: |
  Trying every pair takes O(n²) time. As the list is sorted, you can bisect for each value's partner instead, in O(n log n).

  **The idea.** As one value rises, its partner falls, so the search never has to turn back. Start with an index at each end.
  If the sum is too small, move the left one up, and if it is too large, move the right one down.

  **Why it is right.** If the sum is too small, the left value falls short even with the greatest value that remains, so it is
  not in the pair. Likewise the right value when the sum is too large. So the pair always lies between the indices, and they
  close in until they stand on it.

  **Cost.** Each step drops one value: O(n) time and O(1) memory.

  **Usual mistakes.**
  - Counting the positions from 0, or returning the higher one first.
  - Bisecting the whole list for a partner, and finding the value itself.
  - Dropping the values above the target. Their partners are negative.
approaches:
  two-pointers.ts: Closes in from both ends. O(n) time and constant memory.
  bisect-partner.ts: Bisects the rest of the list for each value's partner. O(n log n) time and constant memory.

function: twoSum
params:
  numbers: { type: list, length: 2..30000, sorted: true, items: { type: int, range: -1000..1000 } }
  target: { type: int, range: -1000..1000 }
returns: { type: list, items: int }
loose: true

examples:
  - input: { numbers: [-6, 1, 4, 9, 13], target: 10 }
    output: [2, 4]
    explanation: The second value and the fourth are 1 and 9.
  - input: { numbers: [3, 8, 8, 20], target: 16 }
    output: [2, 3]

reference: two-pointers.ts
expect:
  pairs-with-itself.ts: wrong-answer
  drops-large-values.ts: wrong-answer
  skips-repeats.ts: wrong-answer
