# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Coin Change
difficulty: medium
topics: [dynamic-programming]
statement: |
  `coins` lists the values of the kinds of coin there are, and you have as many of each as you like.

  Return the fewest coins that add up to exactly `amount`, or -1 if no choice of coins does. An amount of 0 takes none.
hints:
  - Taking the largest coin that fits can go wrong. Try coins of 1, 3 and 4.
  - Suppose that you knew the answer for every smaller amount. How would you choose the last coin?
  - Fill a table from 0 up to the amount. Each entry is one more than the best entry a coin's value below it.
approaches:
  table.ts: Works out the fewest coins for every amount from 0 upward. O(amount × coins) time and O(amount) memory.
  breadth-first.ts: Finds the sums that one coin can reach, then two, and so on. The same bound, but it stops at the answer and skips sums that cannot be made.
  plain-recursion.ts: Tries every coin as the last one and remembers nothing. Exponential, and far too slow.

function: coinChange
params:
  coins:
    type: list
    length: 1..12
    distinct: true
    items: { type: int, range: 1..2147483647 }
  amount: { type: int, range: 0..10000 }
returns: int
stdin: [coins.length amount, coins]
size: amount + coins.length

examples:
  - input: { coins: [1, 5, 10], amount: 17 }
    output: 4
    explanation: 10 + 5 + 1 + 1.
  - input: { coins: [4, 6], amount: 7 }
    output: -1
  - input: { coins: [3], amount: 0 }
    output: 0

reference: table.ts
expect:
  plain-recursion.ts: time-limit
  greedy.ts: wrong-answer
  first-fit.ts: wrong-answer
  low-ceiling.ts: wrong-answer
