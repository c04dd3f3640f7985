# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Jump Game
aliases: [55]
difficulty: medium
topics: [array, greedy, dynamic-programming]
statement: |
  You stand on index 0 of `nums`. From index `i` you may jump to the right by any distance from 1 to `nums[i]`, so a 0 allows
  no jump at all.

  Return whether you can get to the last index.
constraints:
  - nums has 1 to 10,000 values, each from 0 to 100,000.
hints:
  - If you can get to index 7, what does that say about index 6?
  - The indices that you can get to have no gaps between them, so one number describes them all.
  - Walk to the right, and keep the farthest index within reach. You are stuck if you come to an index beyond it.
target: { time: n, memory: 1 }
editorial: |
  Trying every jump from every index takes exponential time. Remembering which indices can be reached brings that down to
  O(n²), but still stores far more than is needed.

  **The idea.** Keep only `reach`, the farthest index that you can get to. Visit the indices in order. If `i` is beyond
  `reach`, give up. Otherwise raise `reach` to `i + nums[i]` if that is more.

  **Why it is right.** Any jump may be cut short, so whatever a jump passes over can be reached too. The reachable indices
  are therefore exactly 0 to `reach`. When `i` is beyond it, every earlier index has had its turn, and none gets that far.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Always taking the longest jump. It may land on a 0, and pass over a value that would have cleared it.
  - Raising `reach` from an index that cannot itself be reached.
  - Treating a 0 at the last index as a trap. You have already arrived.
approaches:
  farthest-reach.ts: Keeps the farthest index within reach. O(n) time and O(1) memory.
  move-the-goal.ts: Walks backwards, and moves the goal to each index that can jump to it. The same cost.

function: canJump
params:
  nums: { type: list, length: 1..10000, items: { type: int, range: 0..100000 } }
returns: bool
loose: true

examples:
  - input: { nums: [2, 4, 0, 0, 0, 0] }
    output: true
    explanation: Step to index 1, and jump 4 from there.
  - input: { nums: [1, 2, 1, 0, 6, 2] }
    output: false
    explanation: No jump gets past the 0 at index 3.

reference: farthest-reach.ts
expect:
  longest-jump.ts: wrong-answer
  jumps-from-anywhere.ts: wrong-answer
  last-zero-traps.ts: wrong-answer
