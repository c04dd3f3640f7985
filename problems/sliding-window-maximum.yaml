# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Sliding Window Maximum
aliases: [239]
difficulty: hard
topics: [array, sliding-window, queue]
statement: |
  A window is `k` adjacent values of `nums`. Return the largest value of every window, in order from the window at the
  start of the list to the one at its end.
constraints:
  - There are 1 to 100,000 values, each between −10⁴ and 10⁴.
  - k is at least 1, and at most the number of values.
hints:
  - Neighbouring windows share all but one value. The hard moment is when the largest value leaves.
  - Once a larger value has come after it, a value can never be a window's largest again.
  - Keep the indices of the values that still can, in a double-ended queue. Their values fall from front to back, so the answer is at the front.
target: { time: n, memory: k }
editorial: |
  Searching each window takes O(nk) time. Keeping only the current maximum does not help: when it leaves you must search
  again, and in a falling list it leaves at every step. A heap brings the time down to O(n log n).

  **The idea.** A value that is followed by one at least as large is of no more use, since the later one outlasts it. Keep
  the indices of the other values in a double-ended queue. Before adding an index at the back, remove from the back all that
  it beats. Remove the front one when it falls out of the window.

  **Why it is right.** The queue's values fall from front to back, and every value of the window that is not in the queue is
  matched or beaten by one that is. So the front is the maximum.

  **Cost.** Each index enters once and leaves at most once, so O(n) time in all. The queue holds O(k) indices.

  **Usual mistakes.**
  - Queuing values and dropping ties. When the first of two equal values leaves the window, the second is lost with it.
  - Removing the front one step late. The window that ends at `i` starts at `i − k + 1`.
  - Removing from the front of a plain array, which can take O(k) time.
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
loose: true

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
