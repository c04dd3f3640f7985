# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Hand of Straights
aliases: [846]
difficulty: medium
topics: [array, greedy, hash-table, sorting]
statement: |
  `hand` holds the numbers on your cards. A straight is `groupSize` cards whose numbers rise by exactly 1 from each to the
  next, such as 7, 8, 9 for a size of 3.

  Return whether you can lay out the whole hand as straights, with every card in exactly one of them.
constraints:
  - hand has 1 to 10,000 cards, each from 0 to 10⁹. Numbers may repeat.
  - groupSize is from 1 to the number of cards.
hints:
  - Most cards could be at the start, middle or end of a straight. Is there one that has no choice?
  - The lowest card must start a straight, and that fixes the rest of that straight.
  - Count each number, and go through them in rising order. If c copies of a number are left, take c of it and of each of the next `groupSize - 1`.
target: { time: n log n, memory: n }
editorial: |
  Trying every way to share out the cards is hopeless, and not needed: there is never a real choice.

  **The idea.** Count the copies of each number, and visit the numbers in rising order. If c copies of a number are left, they
  start c straights, so take c copies of each number in such a straight. If some number has too few, the answer is no.

  **Why it is right.** Nothing can come before the lowest card, so in any layout it starts a straight. Cards with the same
  number are alike, so it does not matter which copies that straight takes. What remains is the same problem with fewer cards.

  **Cost.** Sorting takes O(n log n) time. Every later step uses up at least one card, so they take O(n) together. The counts
  take O(n) memory.

  **Usual mistakes.**
  - Cutting the sorted hand into pieces. Straights may overlap, as 1, 2, 3 and 2, 3, 4 do.
  - Starting a straight at whichever card comes first in the hand. It may belong in the middle of another.
  - Checking that the next numbers are there, but not that there are enough of them.
  - Sorting numbers as text, which JavaScript does by default.
approaches:
  lowest-first.ts: Counts the cards, and starts straights at the lowest number left. O(n log n) time and O(n) memory.
  open-straights.ts: Goes through the sorted cards, and adds each to the oldest straight that waits for it. The same cost.

function: isNStraightHand
params:
  hand: { type: list, length: 1..10000, items: { type: int, range: 0..10**9 } }
  groupSize: { type: int, range: 1..hand.length }
returns: bool
loose: true

examples:
  - input: { hand: [10, 8, 11, 9, 10, 9], groupSize: 3 }
    output: true
    explanation: The straights are 8, 9, 10 and 9, 10, 11.
  - input: { hand: [5, 6, 6, 8], groupSize: 2 }
    output: false
    explanation: The 8 has neither a 7 nor a 9 to go with it.

reference: lowest-first.ts
expect:
  cuts-sorted-hand.ts: wrong-answer
  in-dealt-order.ts: wrong-answer
  ignores-shortage.ts: wrong-answer
