# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Sliding Window Maximum
difficulty: hard
topics: [array, sliding-window, queue]
statement: |
  A window is `k` adjacent values of `nums`. Return the largest value of every window, in order from the window at the
  start of the list to the one at its end.
hints:
  - Neighbouring windows share all but one value. The hard moment is when the largest value leaves.
  - Once a larger value has come after it, a value can never be a window's largest again.
  - Keep the indices of the values that still can, in a double-ended queue. Their values fall from front to back, so the answer is at the front.
approaches:
  falling-queue.ts: Keeps a queue of the values that may yet be a maximum. Each enters and leaves once, so it is O(n), and it works on a stream.
  blocks.ts: Cuts the list into blocks of k, so that each window is the end of one block and the start of the next. O(n) with no queue, but it needs the whole list.
  each-window.ts: Searches every window afresh. O(nk) is too slow.

function: maxSlidingWindow
params:
  nums:
    type: list
    length: 1..100000
    items: { type: int, range: -10000..10000 }
  k: { type: int, range: 1..nums.length }
returns: { type: list, items: int }
stdin: [nums.length k, nums]

examples:
  - input: { nums: [2, 7, 4, 1, 3, 0, 6], k: 3 }
    output: [7, 7, 4, 3, 6]
    explanation: The windows are [2, 7, 4], [7, 4, 1], [4, 1, 3], [1, 3, 0] and [3, 0, 6].
  - input: { nums: [5, 9], k: 2 }
    output: [9]

reference: falling-queue.ts
expect:
  each-window.ts: time-limit
  drops-ties.ts: wrong-answer
  expires-late.ts: wrong-answer
