# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Jump Game II
aliases: [45]
difficulty: medium
topics: [array, greedy, dynamic-programming]
statement: |
  You stand on index 0 of `nums`. From index `i` you may jump to the right by any distance from 1 to `nums[i]`.

  Return the fewest jumps that take you to the last index.
constraints:
  - nums has 1 to 10,000 values, each from 0 to 1,000.
  - The last index can always be reached.
hints:
  - Which indices can you get to with one jump? Which need two?
  - The indices that need exactly k jumps lie side by side, just after those that need k − 1.
  - While you walk through one such stretch, note the farthest index that it can jump to. That is where the next stretch ends.
target: { time: n, memory: 1 }
editorial: |
  A table of the fewest jumps to each index works, but tries every jump from every index: up to ten million in all.

  **The idea.** This is a shortest path, so search breadth first. Each level of the search is a stretch of neighbouring
  indices, so it needs no queue, only the index where the level ends. Walk to the right and keep the farthest index that any
  jump so far gets to. On stepping past the end of a level, count a jump, and let that farthest index end the new level.

  **Why it is right.** A jump may be cut short, so the indices within k jumps are all those from 0 to some end. Those within
  k + 1 jumps then run to the largest `i + nums[i]` among them, which is just what the walk has noted by then.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Always jumping as far as possible, or to the largest value. What counts is `i + nums[i]` at the place where you land.
  - Counting one more jump when a level ends exactly at the last index.
  - Counting a jump each time the farthest index grows. It can grow many times within one level.
approaches:
  levels.ts: Searches breadth first, with each level as a stretch of indices. O(n) time and O(1) memory.
  fewest-to-each.ts: Fills a table by trying every jump. O(n × m) time for jumps of up to m, which passes at these bounds.

function: jump
params:
  nums: { type: list, length: 1..10000, items: { type: int, range: 0..1000 } }
returns: int
loose: true

examples:
  - input: { nums: [3, 1, 4, 1, 1, 1, 2, 0] }
    output: 3
    explanation: Go by way of indices 2 and 6. Starting with the longest jump would take five.
  - input: { nums: [6] }
    output: 0

reference: levels.ts
expect:
  jumps-off-the-end.ts: wrong-answer
  counts-each-gain.ts: wrong-answer
  largest-value.ts: wrong-answer
