# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Permutations
aliases: [46]
difficulty: medium
topics: [array, backtracking]
statement: |
  The numbers in `nums` are all different. Return every way to arrange them in a row, each once. The arrangements may come
  in any order.
constraints:
  - There are 1 to 6 numbers, all different, each from −10 to 10.
hints:
  - How many numbers can go in the first place? How many are then left for the second?
  - Fill the places from left to right. At each, try every number that is not yet placed.
  - Keep the placed numbers at the front of the list. Swap a later one into the next place, recurse, and swap it back.
target: { time: n n!, memory: n }
editorial: |
  Trying every number in every place and keeping the rows with no repeat looks at nⁿ rows to find n! of them.

  **The idea.** Offer each place only the numbers that are still free. The list itself can keep track: the placed numbers are
  at its front, and the free ones follow. To place a number, swap it to the front of the free part. After exploring, swap it back.

  **Why it is right.** Each call leaves the list as it found it, so its loop brings each free number to the place exactly
  once. An arrangement is one such choice for each place, so each is reached once.

  **Cost.** O(n · n!) time, which is the size of the answer, and O(n) memory besides the answer.

  **Usual mistakes.**
  - Recording the working list rather than a copy.
  - Not swapping back, so that the loop meets some numbers twice and others never.
  - Marking a used number by overwriting it with 0 or −1, which may be one of the numbers.
approaches:
  swap-into-place.ts: Swaps each free number into the next place, and back again. O(n · n!) time, with no record of what is used.
  insert-everywhere.ts: Inserts each number at every position of the arrangements so far. The same time, with no recursion.

function: permute
params:
  nums: { type: list, length: 1..6, distinct: true, items: { type: int, range: -10..10 } }
returns: { type: list, items: { type: list, items: int } }
compare: unordered
loose: true

examples:
  - input: { nums: [8, -1, 5] }
    output: [[8, -1, 5], [8, 5, -1], [-1, 8, 5], [-1, 5, 8], [5, 8, -1], [5, -1, 8]]
  - input: { nums: [9] }
    output: [[9]]

reference: swap-into-place.ts
expect:
  no-swap-back.ts: wrong-answer
  zero-means-used.ts: wrong-answer
