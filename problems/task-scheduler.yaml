# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Task Scheduler
aliases: [621]
difficulty: medium
topics: [array, greedy, heap]
statement: |
  A processor has to run all the `tasks`, in any order that it likes. Each task is a letter that names its kind. In each tick,
  the processor either runs one whole task or stands idle.

  Between two tasks of the same kind there must be at least `n` other ticks. Return the fewest ticks in which it can finish.
constraints:
  - There are t tasks, where 1 ≤ t ≤ 10,000. Each is a capital letter from A to Z.
  - 0 ≤ n ≤ 100.
hints:
  - Only the count of each kind matters. Which kind is the most likely to force idle ticks?
  - Lay out the most frequent kind with gaps of `n`, and put the others in the gaps. What if several kinds tie for most frequent?
  - If `tied` kinds each occur `most` times, they need `(most − 1) × (n + 1) + tied` ticks. When the rest do not fit in the gaps, no tick need be idle.
target: { time: t, memory: 1 }
editorial: |
  You can play the schedule out. In each tick, run the ready kind that has the most tasks left, with a max-heap of ready kinds and
  a queue of those that are cooling down. That is right, but takes a step for every tick, and only the length is asked for.

  **The idea.** Let `most` be the highest count, and `tied` the number of kinds that have it. From one task of such a kind to the
  next is at least `n + 1` ticks. So there are `most − 1` rows of that length, and then a last row with one task of each tied
  kind. The answer is `(most − 1) × (n + 1) + tied`, or the number of tasks if that is larger.

  **Why it is right.** No schedule beats either number: every task takes a tick, and the last tied kind to start does so no
  sooner than tick `tied`. To reach the larger, put the tied kinds at the start of every row. Deal the other tasks to the
  `most − 1` full rows in turn, kind by kind from the most frequent, and pad short rows with idle ticks. Tasks of one kind
  then stand at least a row's length apart. The rows differ by at most one task, so if any is longer than `n + 1`, none is padded.

  **Cost.** One pass over the tasks, and 26 counters.

  **Usual mistakes.**
  - Returning the formula even when it is less than the number of tasks.
  - Adding 1 for the last row when several kinds tie.
  - Counting idle ticks after the last task.
approaches:
  count-rows.ts: Works out the length from the highest count and the kinds that share it. One pass over the tasks.
  play-rounds.ts: Plays rounds of n + 1 ticks, each with the kinds that have the most left. Slower, but it finds the schedule too.

function: leastInterval
params:
  tasks: { type: list, length: 1..10000, items: { type: char, alphabet: A-Z } }
  n: { type: int, range: 0..100 }
returns: int
loose: true

examples:
  - input: { tasks: [P, Q, P, R, P], n: 3 }
    output: 9
    explanation: One way is P, Q, R, idle, P, idle, idle, idle, P.
  - input: { tasks: [K, K, L, M, M, T], n: 2 }
    output: 6
    explanation: K, M, L, K, M, T has no idle tick.

reference: count-rows.ts
expect:
  formula-alone.ts: wrong-answer
  ignores-ties.ts: wrong-answer
