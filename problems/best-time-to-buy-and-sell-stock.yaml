# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Best Time to Buy and Sell Stock
aliases: [121]
difficulty: easy
topics: [array, sliding-window, dynamic-programming]
statement: |
  `prices` holds the price of a share on each day, in order. You may buy one share once, and sell it on a later day.

  Return the most that you can gain. If no trade gains anything, return 0.
constraints:
  - There are 1 to 100,000 prices, each from 0 to 10⁴.
hints:
  - Suppose that you sell today. On which day would you like to have bought?
  - On the cheapest day so far. Do you have to search for it again each day?
  - Walk through the prices with two numbers, the lowest price so far and the best gain so far.
target: { time: n, memory: 1 }
editorial: |
  Trying every day to buy with every later day to sell takes O(n²) time.

  **The idea.** For a given day of sale, the best purchase is at the lowest price before it. That lowest price can be carried
  along from day to day, so each day of sale takes one subtraction.

  **Why it is right.** The best trade sells on some day, and on that day we consider the best purchase for it. Buying and selling
  on the same day gains 0, which is just what not trading gains, so it does no harm to allow it.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Subtracting the lowest price from the highest, although the highest may come first.
  - Always buying at the lowest price of all. It may come too late for a good sale.
  - Adding up every rise, which takes many trades.
  - Using 0 for "no price yet". It is a possible price.
approaches:
  lowest-so-far.ts: Sells each day against the lowest price so far. O(n) time and constant memory.
  best-run-of-changes.ts: Finds the run of daily changes with the largest sum, as in Maximum Subarray. The same cost.

function: maxProfit
params:
  prices: { type: list, length: 1..100000, items: { type: int, range: 0..10000 } }
returns: int

# Under the usual limit, the quadratic method would pass when compiled. Scripts keep it, so that
# adding or removing at the front of an array passes.
limits: { time: 750ms, timeIn: { typescript: 2s, javascript: 2s, python: 8s } }
loose: true

examples:
  - input: { prices: [12, 4, 6, 5, 10, 2, 7] }
    output: 6
    explanation: Buy at 4 and sell at 10. Buying at 2 gains only 5.
  - input: { prices: [9, 9, 3] }
    output: 0

reference: lowest-so-far.ts
expect:
  buys-at-the-lowest.ts: wrong-answer
  adds-every-rise.ts: wrong-answer
  zero-means-unset.ts: wrong-answer
