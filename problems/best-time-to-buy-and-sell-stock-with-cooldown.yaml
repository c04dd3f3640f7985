# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Best Time to Buy and Sell Stock with Cooldown
aliases: [309]
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  A share costs `prices[i]` on day `i`. You may buy and sell as often as you like, but you can hold only one share at a time,
  and you may not buy on the day after a sale.

  Return the largest profit that you can make. Not trading at all makes 0.
constraints:
  - There are 1 to 5,000 prices, each from 0 to 1,000.
hints:
  - At the end of a day, what do you need to know about the past to tell which moves are open tomorrow?
  - You hold a share, or have sold one today, or are free to buy. Keep the best balance for each of the three.
  - Holding comes from holding or from buying when free. Selling comes from holding. Being free comes from being free or having sold.
target: { time: n, memory: 1 }
editorial: |
  Trying to trade or to wait on every day takes exponential time. Trying every day of sale for every day of purchase, with the
  best profit after each day remembered, takes O(n²).

  **The idea.** A day ends in one of three states: `holding` a share, having just `sold` one, or `free` to buy tomorrow. Keep
  the best balance for each. From yesterday's three, today's are `max(holding, free - price)`, `holding + price` and
  `max(free, sold)`. The answer is the better of the last two.

  **Why it is right.** The moves that are open depend only on the state, so of two histories that end in the same state, the
  richer is always at least as good. The cooldown is kept because a purchase starts only from `free`, which is a day later than `sold`.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Adding up every rise, as one would without a cooldown.
  - Updating one state from another that has already moved on to today.
  - Starting `holding` at 0, which is a share for nothing.
approaches:
  three-states.ts: Keeps the best balance when holding, after a sale and when free. O(n) time and O(1) memory.
  every-trade.ts: Works back from the last day, trying each day of sale for a purchase. O(n²) time, which these bounds allow.

function: maxProfit
params:
  prices: { type: list, length: 1..5000, items: { type: int, range: 0..1000 } }
returns: int
# The O(n²) method has to pass, even as a recursion in a slow language.
limits: { time: 4s }
loose: true

examples:
  - input: { prices: [2, 6, 7, 1, 8] }
    output: 11
    explanation: Buy at 2 and sell at 6, wait a day, then buy at 1 and sell at 8. Selling at 7 would rule out buying at 1.
  - input: { prices: [9, 5, 4] }
    output: 0

reference: three-states.ts
expect:
  no-cooldown.ts: wrong-answer
  sells-at-every-peak.ts: wrong-answer
