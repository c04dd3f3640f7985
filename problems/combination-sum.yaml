# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Combination Sum
aliases: [39]
difficulty: medium
topics: [array, backtracking]
statement: |
  Find every way to make `target` as a sum of numbers from `candidates`. The candidates are all different, and each may be
  used as often as you like.

  Return each way once, as the list of its numbers. Lists that differ only in order are the same way. The ways may come in
  any order, and so may the numbers within each.
constraints:
  - There are 1 to 30 candidates, all different, each from 2 to 40.
  - 1 ≤ target ≤ 40.
  - There are fewer than 150 ways.
  - At most 200,000 lists of candidates add up to the target or less, even if every order counts as another list.
hints:
  - After you pick one number, what problem is left?
  - Picking freely finds both 3 + 4 and 4 + 3. Can you allow only one order of each way?
  - Pass down the index of the last pick, and pick only from that index on. With sorted candidates, stop at the first that is too large.
target: { time: 2^n, memory: n }
editorial: |
  The plain search subtracts any candidate from what is left and recurses. It finds each way once for every order of its
  numbers, so it needs a set to drop the repeats, and nearly all its work is wasted.

  **The idea.** Build each way in rising order only. Sort the candidates, and let each step pick the same candidate as the step
  before, or a later one. Stop a step at the first candidate that exceeds what is left, since the rest do too.

  **Why it is right.** Every way has exactly one rising order, and the search tries all rising lists whose sum stays within
  the target. The candidates are positive, so a list that is over the target can never come back to it.

  **Cost.** One call for each rising list within the target, which is exponential in general. The depth, and so the memory
  besides the answer, is at most the target divided by the smallest candidate.

  **Usual mistakes.**
  - Recursing from the next index, which allows each candidate only once.
  - Recursing from index 0, which returns every order of each way.
  - Stopping at a candidate that is too large when the list is not sorted. In JavaScript, a plain `sort()` sorts as text.
approaches:
  rising-picks.ts: Backtracks over lists that never fall, so that each way is built once. Memory is only the current list.
  ways-by-total.ts: Adds one candidate at a time to a table of the ways to make each total. No recursion, but it stores the ways to every smaller total too.

function: combinationSum
params:
  candidates: { type: list, length: 1..30, distinct: true, items: { type: int, range: 2..40 } }
  target: { type: int, range: 1..40 }
returns: { type: list, items: { type: list, items: int } }
compare: unordered-deep
loose: true

examples:
  - input: { candidates: [5, 3, 11, 4], target: 11 }
    output: [[3, 3, 5], [3, 4, 4], [11]]
  - input: { candidates: [4, 6], target: 9 }
    output: []
    explanation: Even numbers cannot make an odd total.

reference: rising-picks.ts
expect:
  every-order.ts: wrong-answer
  sorted-as-text.ts: wrong-answer
