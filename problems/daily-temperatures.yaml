# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Daily Temperatures
aliases: [739]
difficulty: medium
topics: [array, stack]
statement: |
  `temperatures` holds one reading for each day, in order. For each day, find how many days later the first strictly warmer one
  comes, or 0 if none does.

  Return those numbers, in the order of the days.
constraints:
  - There are 1 to 100,000 readings, each from 30 to 100.
hints:
  - Turn the question round. When a new day comes, which earlier days does it answer?
  - The days that are still waiting never get warmer from one to the next. So a new day answers the latest of them first.
  - Keep the indices of the waiting days on a stack. Pop and answer those that are colder than today, then push today.
target: { time: n, memory: n }
editorial: |
  Scanning forwards from each day takes O(n²) time when the warmer day is far off, or never comes.

  **The idea.** Keep a stack of the days that still wait for an answer. Each new day pops those that are colder, and is their
  answer. Then it is pushed, to wait in turn.

  **Why it is right.** A day is pushed only when nothing colder is left under it, so the readings never rise towards the top.
  The colder days are therefore all at the top, and the popping misses none. A day leaves at the first chance, so its answer is
  the first warmer day. Those left at the end keep their 0.

  **Cost.** Each day is pushed once and popped at most once: O(n) time and memory.

  **Usual mistakes.**
  - Popping on an equal reading, which is not warmer.
  - Popping only one day, with `if` rather than `while`.
  - Stacking readings rather than indices, so that the distance is lost.
approaches:
  waiting-stack.ts: Keeps a stack of the days that still wait for a warmer one. O(n) time and memory.
  jump-ahead.ts: Works from the last day back, and jumps along the answers already known. O(n) time, with no memory beyond the answer.

function: dailyTemperatures
params:
  temperatures: { type: list, length: 1..100000, items: { type: int, range: 30..100 } }
returns: { type: list, items: int }

# Under the usual limit, the quadratic method would pass when compiled. Scripts keep it, so that
# adding or removing at the front of an array passes.
limits: { time: 500ms, timeIn: { typescript: 2s, javascript: 2s, python: 8s, java: 600ms } }
loose: true

examples:
  - input: { temperatures: [58, 51, 51, 55, 64, 47] }
    output: [4, 2, 1, 1, 0, 0]
    explanation: The first 51 waits two days, since the second 51 is no warmer.
  - input: { temperatures: [88, 42] }
    output: [0, 0]

reference: waiting-stack.ts
expect:
  equal-is-warmer.ts: wrong-answer
  pops-only-one.ts: wrong-answer
  waits-in-16-bits.ts: wrong-answer
