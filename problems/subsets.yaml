# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Subsets
aliases: [78]
difficulty: medium
topics: [array, backtracking, bit-manipulation]
statement: |
  The numbers in `nums` are all different. Return each of its subsets once, the empty one and the whole list included.

  The subsets may come in any order, and so may the numbers within each.
constraints:
  - There are 1 to 10 numbers, all different, each from −10 to 10.
hints:
  - How many subsets are there? Which choices tell one from another?
  - Each number is either in or out. Decide about the first, and a smaller problem of the same kind is left.
  - Recurse on the index with one working list. Add the number, recurse, remove it, and recurse again. At the end, record a copy.
target: { time: n 2^n, memory: n }
editorial: |
  There are 2ⁿ subsets, so no method can be quick. The task is to list them without missing or repeating one. Building every
  ordering of the numbers and dropping the repeats works, but makes a subset of k numbers k! times.

  **The idea.** A subset is n decisions, in or out. Make them from left to right, keeping the chosen numbers in one working
  list. After exploring all that follows from taking a number, put it back and explore all that follows from leaving it.
  This pattern of choosing, exploring and undoing is backtracking.

  **Why it is right.** Each series of decisions is made exactly once. Two different series disagree about some number, and as
  the numbers all differ, they give different subsets.

  **Cost.** O(n · 2ⁿ) time, which is the size of the answer, and O(n) memory besides the answer.

  **Usual mistakes.**
  - Recording the working list itself rather than a copy. Every entry then ends up as the same empty list.
  - Forgetting to undo a choice.
  - Listing only runs of neighbouring numbers, or leaving out the empty subset.
approaches:
  take-or-leave.ts: Decides about one number at a time, and undoes each choice. O(n · 2ⁿ) time, and the pattern that harder searches build on.
  bit-masks.ts: Counts from 0 to 2ⁿ − 1 and reads each count's bits as a subset. The same cost, with no recursion.

function: subsets
params:
  nums: { type: list, length: 1..10, distinct: true, items: { type: int, range: -10..10 } }
returns: { type: list, items: { type: list, items: int } }
compare: unordered-deep
loose: true

examples:
  - input: { nums: [7, -2, 4] }
    output: [[], [7], [-2], [4], [7, -2], [7, 4], [-2, 4], [7, -2, 4]]
  - input: { nums: [5] }
    output: [[], [5]]

reference: take-or-leave.ts
expect:
  records-no-copy.ts: wrong-answer
  runs-only.ts: wrong-answer
