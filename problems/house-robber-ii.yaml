# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: House Robber II
aliases: [213]
difficulty: medium
topics: [array, dynamic-programming]
statement: |
  Houses stand in a ring, so that the last is next to the first, and house `i` holds `nums[i]` coins. A thief may empty any
  of them, but never two that are next to each other. A house that stands alone may be emptied.

  Return the most coins that the thief can take.
constraints:
  - There are 1 to 100 houses, each with 0 to 1,000 coins.
hints:
  - Solve it first for houses in a row. What is the one new thing that a ring forbids?
  - The first and the last house cannot both be taken, so at least one of them is left.
  - Solve the row without the first house and the row without the last, and keep the better. Mind the ring of one house.
target: { time: n, memory: 1 }
editorial: |
  Trying every allowed choice of houses takes exponential time. For a row there is a single pass: the best haul up to a house
  is the larger of the best up to its neighbour, and its coins plus the best up to the house before that. On a ring, that pass
  may take both ends.

  **The idea.** Take one house out of a ring, and a row remains. Every plan leaves the first house or the last, so run the
  pass on the row without the first and on the row without the last, and keep the larger haul.

  **Why it is right.** Every plan for the ring lies within one of the two rows, so none is missed. And no plan for either row
  has both ends, so each is allowed on the ring. A single house is the exception, since it is both first and last.

  **Cost.** Two passes: O(n) time and O(1) memory.

  **Usual mistakes.**
  - Returning 0 for a single house, because both rows are empty.
  - Solving the whole row and then giving back the poorer end. Without that end, its neighbour may have been worth taking.
  - Sharing one table of remembered answers between the two rows.
approaches:
  two-rows.ts: Solves the row without the first house and the row without the last. O(n) time and O(1) memory.
  first-house-decides.ts: Recurses on the house and on whether the first one was taken, and remembers each answer. O(n) time and memory.

function: rob
params:
  nums: { type: list, length: 1..100, items: { type: int, range: 0..1000 } }
returns: int
loose: true

examples:
  - input: { nums: [6, 2, 3, 4, 8] }
    output: 11
    explanation: Take the 3 and the 8. The 6 is next to the 8.
  - input: { nums: [5, 9] }
    output: 9

reference: two-rows.ts
expect:
  forgets-lone-house.ts: wrong-answer
  gives-back-an-end.ts: wrong-answer
