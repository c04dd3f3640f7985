# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Coin Change
aliases: [322]
difficulty: medium
topics: [dynamic-programming]
statement: |
  `coins` lists the values of the kinds of coin there are, and you have as many of each as you like.

  Return the fewest coins that add up to exactly `amount`, or -1 if no choice of coins does. An amount of 0 takes none.
constraints:
  - There are 1 to 12 kinds of coin, with different values from 1 to 2³¹ − 1.
  - The amount is from 0 to 10,000.
  - In the time and memory to aim for, n is the amount and k the number of kinds.
hints:
  - Taking the largest coin that fits can go wrong. Try coins of 1, 3 and 4.
  - Suppose that you knew the answer for every smaller amount. How would you choose the last coin?
  - Fill a table from 0 up to the amount. Each entry is one more than the best entry a coin's value below it.
target: { time: n k, memory: n }
editorial: |
  Some coin is paid last, and what comes before it is the same problem for a smaller amount. Trying every last coin by
  recursion is right, but it meets the same amounts again and again, and takes exponential time.

  **The idea.** There are only `amount + 1` different amounts, so solve each once, from 0 upward. `fewest[0]` is 0, and
  `fewest[sum]` is one more than the least `fewest[sum - coin]` among the coins that fit. A sum that cannot be made counts
  as infinite.

  **Why it is right.** Take one coin out of a best payment. The rest is a best payment of what remains, since a shorter one
  could take its place. So trying every coin, each with the best for its remainder, cannot miss the answer.

  **Cost.** O(nk) time for an amount of n and k kinds of coin, and O(n) memory.

  **Usual mistakes.**
  - Always taking the largest coin that fits. With coins of 1, 3 and 4, that pays 6 with three coins where two will do.
  - Adding 1 to the largest `int` that stands for "impossible". `amount + 1` is large enough, and does not overflow.
  - Remembering only the amounts that can be made, so that the others are searched again every time.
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
loose: true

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
