# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Coin Change II
aliases: [518]
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  `coins` lists the values of the kinds of coin there are, and you have as many of each as you like.

  Return the number of ways to pay exactly `amount`. Two ways differ only if they use some kind of coin a different number of
  times, so order does not matter. An amount of 0 can be paid in one way, with no coins.
constraints:
  - The amount is from 0 to 5,000.
  - There are 1 to 300 kinds of coin, with different values from 1 to 5,000.
  - The answer fits in a signed 32-bit integer, and so does the answer for every smaller amount.
  - In the time and memory to aim for, n is the amount and k the number of kinds.
hints:
  - Choosing the last coin in every way counts 1 + 2 and 2 + 1 separately. How can you fix one order?
  - Bring in the kinds one at a time. A payment either has no coin of the newest kind, or has at least one.
  - Keep the number of ways for each sum. For each kind, go upward through the sums and add the ways for `sum - coin`.
target: { time: n k, memory: n }
editorial: |
  A recursion that decides how many coins of each kind to use visits every payment, and there can be billions.

  **The idea.** Bring in one kind at a time, and keep `ways[sum]` for the kinds so far. At first only 0 can be paid, in one way.
  For a new `coin`, go upward through the sums and add `ways[sum - coin]` to `ways[sum]`.

  **Why it is right.** The payments with no coin of the new kind are in `ways[sum]` already. Each of the others is one new coin
  and a payment of `sum - coin`, which may use the new kind again. That entry has just been updated, since we go upward. Every
  payment is built in the order of the kinds, so it is counted once.

  **Cost.** O(nk) time for an amount of n and k kinds of coin, and O(n) memory.

  **Usual mistakes.**
  - Putting the loop over the sums outside, which counts every order of the same coins.
  - Going downward through the sums, which allows only one coin of each kind.
  - Returning 0 for an amount of 0.
approaches:
  one-kind-at-a-time.ts: Updates the ways to pay each sum for one kind after another. O(nk) time and O(n) memory.
  remembered.ts: Either uses another coin of a kind or moves on to the next, and remembers each count. O(nk) time and memory.

function: change
params:
  amount: { type: int, range: 0..5000 }
  coins:
    type: list
    length: 1..300
    distinct: true
    items: { type: int, range: 1..5000 }
returns: int
size: amount + coins.length
# Two slower methods have to pass: a loop over each kind's count, and a hash table of over a million remembered counts.
limits: { time: 4s, memory: 512MB }
loose: true

examples:
  - input: { amount: 8, coins: [2, 3, 6] }
    output: 3
    explanation: 2 + 2 + 2 + 2, 2 + 3 + 3 and 2 + 6.
  - input: { amount: 7, coins: [5, 4] }
    output: 0

reference: one-kind-at-a-time.ts
expect:
  counts-orders.ts: wrong-answer
  each-coin-once.ts: wrong-answer
