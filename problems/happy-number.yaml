# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Happy Number
aliases: [202]
difficulty: easy
topics: [math, hash-table, two-pointers]
statement: |
  One step turns a number into the sum of the squares of its decimal digits: 25 becomes 4 + 25 = 29.

  Return whether `n` is happy, which means that it is 1 or gets to 1 after some steps. Every other number goes on for ever.
constraints:
  - n is from 1 to 2³¹ − 1.
hints:
  - Follow 4 for ten steps. What happens?
  - One step brings any number here below 1,000, and it stays there. So sooner or later a number repeats.
  - Remember the numbers that you have seen. Or, with no memory, run a second walker at twice the speed until the two meet.
target: { time: log n, memory: 1 }
editorial: |
  Taking steps is easy; the question is when to give up. Ten digits give a sum of at most 810, so the walk stays among a few
  hundred numbers and has to repeat one. From then on it goes round a cycle. A set of the numbers seen will notice that.

  **The idea.** Find the cycle as in a linked list, without the set. A slow walker takes one step at a time, and a fast one takes
  two. When they meet, see whether they stand on 1.

  **Why it is right.** Once both are in the cycle, the fast walker gains one place a turn, so they meet. A step from 1 leads to 1,
  so that is a cycle of its own, and they meet there just when the number is happy.

  **Cost.** O(log n) time for the digits of the first step, and a small constant for the rest. O(1) memory.

  **Usual mistakes.**
  - Stopping at the first number with one digit, and calling it happy only if it is 1. The number 7 is happy too.
  - Waiting for `n` itself to come back. The cycle need not include it.
  - Giving up after a few steps, or as soon as the number grows.
approaches:
  two-walkers.ts: Finds the cycle with a slow and a fast walker. O(log n) time and O(1) memory.
  seen-set.ts: Stops at the first number that it has seen before. The same time, and a small set.

function: isHappy
params:
  n: { type: int, range: 1..2**31 - 1 }
returns: bool
loose: true

examples:
  - input: { n: 44 }
    output: true
    explanation: It goes on to 32, 13, 10 and 1.
  - input: { n: 61 }
    output: false
    explanation: It goes on to 37, 58, 89, 145, 42, 20, 4, 16 and back to 37.

reference: two-walkers.ts
expect:
  stops-at-one-digit.ts: wrong-answer
  gives-up-early.ts: wrong-answer
