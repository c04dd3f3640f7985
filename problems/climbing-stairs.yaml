# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Climbing Stairs
aliases: [70]
difficulty: easy
topics: [math, dynamic-programming]
statement: |
  A staircase has `n` steps, and each of your strides takes you up one step or two.

  Return the number of different sequences of strides that end exactly on step `n`. Order matters: one step and then two is
  not the same as two and then one.
constraints:
  - n is from 1 to 45, so the answer fits in a signed 32-bit integer.
hints:
  - Where can you have been just before your last stride?
  - The ways to reach a step are those that reach the step below it, and those that reach the one below that.
  - Work upward from the ground, so that no step is counted twice. You need only the latest two counts.
target: { time: n, memory: 1 }
editorial: |
  The last stride starts from step `n - 1` or from step `n - 2`, so `ways(n) = ways(n - 1) + ways(n - 2)`. As a plain
  recursion this makes at least one call for every way that it counts, which is billions of calls for 45 steps.

  **The idea.** Those calls ask only `n` different questions. Answer them in rising order, starting from one way to stay on
  the ground and one way to reach step 1. Each answer is the sum of the two before it, so two variables hold all that is
  needed. These are the Fibonacci numbers.

  **Why it is right.** Every climb ends with a short stride or a long one, and never with both, so the sum counts each climb
  once. Any climb to either of the two steps below can be finished in exactly one way by a single stride.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Recursing without remembering the answers.
  - Starting from 0 ways for the ground, which shifts every answer by one place.
  - Writing to entry 2 of a table that has no such entry when `n` is 1.
approaches:
  last-two.ts: Counts the ways to each step from the two below it. O(n) time and O(1) memory.
  binomials.ts: For each number of long strides, counts the ways to place them among all the strides. O(n²) as written.
  plain-recursion.ts: Tries both strides and remembers nothing. Exponential, and too slow.

function: climbStairs
params:
  n: { type: int, range: 1..45 }
returns: int
# In a fast language, a recursion that remembers nothing would come close to passing the usual limit.
limits: { time: 500ms }
loose: true

examples:
  - input: { n: 4 }
    output: 5
    explanation: 1+1+1+1, 1+1+2, 1+2+1, 2+1+1 and 2+2.
  - input: { n: 7 }
    output: 21

reference: last-two.ts
expect:
  plain-recursion.ts: time-limit
  ignores-order.ts: wrong-answer
  single-precision.ts: wrong-answer
