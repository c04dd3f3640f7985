# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Koko Eating Bananas
aliases: [875]
difficulty: medium
topics: [array, binary-search]
statement: |
  Koko has `h` hours to finish some `piles` of bananas. She picks a speed `k` and keeps to it: each hour she eats `k`
  bananas from one pile. If the pile has fewer left, she finishes it and rests until the hour is over.

  Return the lowest whole speed at which she finishes every pile in time.
constraints:
  - There are 1 to 10,000 piles, each of 1 to 10⁹ bananas.
  - h is at least the number of piles, and at most 10⁹.
hints:
  - Suppose that someone tells you the speed. How long does it take you to check whether it is enough?
  - If a speed is enough, so is every higher one. Which speed is certain to be enough?
  - Bisect the speeds from 1 to the largest pile. A pile of `p` takes `p / k` hours, rounded up.
target: { time: n log m, memory: 1 }
editorial: |
  At speed `k`, a pile of `p` takes `p / k` hours, rounded up, so one pass over the piles tests a speed. Trying 1, 2, 3
  and so on finds the answer, but may take a billion passes.

  **The idea.** Eating faster never takes longer. So the speeds fall into two runs, first those that are too slow and then
  those that are enough, and we want the first of the second run. That is a binary search over the answer, not over the input.

  **Why it is right.** Keep a range `low..high` that holds the answer. At first that is 1 to the largest pile: at that speed
  each pile takes one hour, and `h` is at least the number of piles. If the middle speed is enough, the answer is the middle
  or lower. If it is not, the answer is higher. The range shrinks every time, and its last speed is the answer.

  **Cost.** About 30 passes, or O(n log m) time where m is the largest pile, and O(1) memory.

  **Usual mistakes.**
  - Adding up the hours in 32 bits. At a low speed they can reach 10¹³.
  - Dividing in a 32-bit `float`, which cannot hold a pile above 2²⁴ exactly.
  - Starting from speed 0, which divides by zero.
  - Stopping at a speed that takes exactly `h` hours. A lower one may take just as long.
approaches:
  bisect-speed.ts: Bisects the speeds, and tests each in one pass. O(n log m) time and O(1) memory.
  build-by-bits.ts: Builds the highest speed that is too slow one bit at a time, from the top. The same cost, with no range to keep.

function: minEatingSpeed
params:
  piles: { type: list, length: 1..10000, items: { type: int, range: 1..10**9 } }
  h: { type: int, range: piles.length..10**9 }
returns: int
loose: true

examples:
  - input: { piles: [9, 2, 14], h: 6 }
    output: 5
    explanation: At speed 5 the piles take 2, 1 and 3 hours. At speed 4 they would take 3, 1 and 4.
  - input: { piles: [40, 7], h: 2 }
    output: 40

reference: bisect-speed.ts
expect:
  stops-at-exact-fit.ts: wrong-answer
  hours-in-32-bits.ts: wrong-answer
  average-speed.ts: wrong-answer
