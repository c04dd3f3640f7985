# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Burst Balloons
aliases: [312]
difficulty: hard
topics: [array, dynamic-programming]
statement: |
  Balloons hang in a row, and balloon `i` bears the number `nums[i]`. You burst them all, one at a time, and the row closes up
  after each. A burst scores the balloon's number times the numbers of its two neighbours at that moment. A missing neighbour
  counts as 1.

  Return the highest total that any order can score.
constraints:
  - There are 1 to 300 balloons, each with a number from 0 to 100.
hints:
  - After the first burst, the two sides touch and affect each other. Is there another burst that keeps them apart?
  - Think of the balloon that goes last among those between two that stay. What are its neighbours then?
  - Put a 1 at each end. For every pair of positions, narrowest first, try each balloon between them as the last to go.
target: { time: n^3, memory: n^2 }
editorial: |
  There are n! orders, and remembering the best score for each set of remaining balloons still leaves 2ⁿ sets. Splitting the row
  at the first burst does not help, since the two sides then become neighbours.

  **The idea.** Split at the last burst instead. Put a 1 at each end, and let `best[left][right]` be the highest score for bursting
  everything strictly between two balloons that stay. If `last` is the last of those to go, it scores the product of the numbers at
  `left`, `last` and `right`, on top of `best[left][last] + best[last][right]`. Try every `last`.

  **Why it is right.** Until `last` bursts it stands between the two sides, so nothing on one side is ever a neighbour of anything
  on the other. Each side is then the same problem between two balloons that stay, and can be solved by itself.

  **Cost.** O(n²) pairs with O(n) choices each: O(n³) time, about 4.5 million steps, and O(n²) memory.

  **Usual mistakes.**
  - Bursting the lowest number first, or whichever scores most right now.
  - Scoring `last` with its original neighbours, which are gone by then.
  - Filling the table in an order that reads a narrower range before it is known.
approaches:
  last-to-burst.ts: Fills a table of ranges, choosing the last balloon of each. O(n³) time and O(n²) memory.
  remembered.ts: The same choice by recursion, which finds its own order, after dropping the zeros. The same bound.

function: maxCoins
params:
  nums: { type: list, length: 1..300, items: { type: int, range: 0..100 } }
returns: int
# The O(n³) method has to pass, even as a recursion in a slow language.
limits: { time: 4s }
loose: true

examples:
  - input: { nums: [4, 2, 6] }
    output: 78
    explanation: Bursting the 2, the 4 and the 6 scores 48, 24 and 6.
  - input: { nums: [7, 0] }
    output: 7

reference: last-to-burst.ts
expect:
  lowest-first.ts: wrong-answer
  original-neighbours.ts: wrong-answer
