# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: House Robber
aliases: [198]
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  Houses stand in a row, and house `i` holds `nums[i]` coins. A thief may empty any of them, but never two that are next to
  each other.

  Return the most coins that the thief can take.
constraints:
  - There are 1 to 100 houses, each with 0 to 400 coins.
hints:
  - Taking every second house is not always best. It can pay to skip two in a row.
  - The last house is either taken or left. Which houses are still open in each case?
  - The best haul up to a house is the larger of the best up to its neighbour, and its coins plus the best up to the house before that.
target: { time: n, memory: 1 }
editorial: |
  Each house is taken or left, and trying every allowed choice takes exponential time.

  **The idea.** Let `best[i]` be the largest haul from the houses up to `i`. Leaving house `i` gives `best[i-1]`. Taking it
  rules out its neighbour, and gives `nums[i] + best[i-2]`. Keep the larger. Before the first house the haul is 0.

  **Why it is right.** Every plan either has house `i` or does not. In both cases the rest of it is a plan for a shorter row,
  with no further condition on it, so it may as well be the best plan for that row.

  **Cost.** O(n) time. Only the latest two entries are used, so O(1) memory.

  **Usual mistakes.**
  - Comparing only the even houses with the odd ones. In `[5, 1, 1, 5]` the best plan has one of each.
  - Taking the richest house first, when its two neighbours together hold more.
  - Starting with `best[1] = nums[1]` instead of the larger of the first two, or reading it when there is only one house.
  - Using 0 for "not worked out yet", so that a street of empty houses takes exponential time.
approaches:
  last-two.ts: Finds the best haul up to each house from the two before it. O(n) time and O(1) memory.
  remembered.ts: Recurses on the best haul from a house onward, and remembers each answer. O(n) time and memory.

function: rob
params:
  nums: { type: list, length: 1..100, items: { type: int, range: 0..400 } }
returns: int
loose: true

examples:
  - input: { nums: [6, 2, 3, 8, 1] }
    output: 14
    explanation: Take the 6 and the 8.
  - input: { nums: [4, 7, 5] }
    output: 9

reference: last-two.ts
expect:
  odd-or-even.ts: wrong-answer
  richest-first.ts: wrong-answer
