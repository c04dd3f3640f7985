# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Min Cost Climbing Stairs
aliases: [746]
difficulty: easy
topics: [array, dynamic-programming]
statement: |
  Every step of a staircase has a toll: standing on step `i` costs `cost[i]`. You begin on step 0 or step 1, as you like,
  and each stride takes you up one step or two. The landing lies just past the last step, and is free.

  Return the least that you can pay to reach the landing.
constraints:
  - There are 2 to 1,000 steps, each with a toll from 0 to 999.
hints:
  - The cheaper of the next two steps is not always the better one. From which steps can you reach the landing?
  - Suppose that you knew the least total with which you can stand on each of the two steps below this one.
  - A step's total is its toll plus the smaller of those two. The answer is the smaller of the last two totals.
target: { time: n, memory: 1 }
editorial: |
  Trying both strides from every step finds the answer, but the number of routes grows like the Fibonacci numbers.

  **The idea.** What lies ahead of a step does not depend on how you came to it, so only the cheapest way there matters. Let
  `paid[i]` be the least total with which you can stand on step `i`. Then `paid[i] = cost[i] + min(paid[i-1], paid[i-2])`.
  Two free steps imagined below the staircase allow both starts. The landing is reached from either of the last two steps.

  **Why it is right.** A route to step `i` comes through one of the two steps below it. If its earlier part were not the
  cheapest route to that step, the cheapest could take its place.

  **Cost.** O(n) time. Only the latest two totals are used, so O(1) memory.

  **Usual mistakes.**
  - Taking the last step for the goal, and so always paying its toll.
  - Always starting on step 0.
  - Moving to the cheaper of the next two steps, which may lead to a dear pair or add a needless stop.
approaches:
  last-two.ts: Finds the cheapest way onto each step from the two below it. O(n) time and O(1) memory.
  remembered.ts: Recurses on the cost from a step to the landing, and remembers each answer. O(n) time and memory.

function: minCostClimbingStairs
params:
  cost: { type: list, length: 2..1000, items: { type: int, range: 0..999 } }
returns: int
loose: true

examples:
  - input: { cost: [4, 6, 9, 2, 8] }
    output: 8
    explanation: Begin on the 6, stride to the 2, and stride from there to the landing.
  - input: { cost: [7, 3] }
    output: 3

reference: last-two.ts
expect:
  cheaper-next-step.ts: wrong-answer
  pays-last-step.ts: wrong-answer
