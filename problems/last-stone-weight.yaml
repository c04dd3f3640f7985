# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Last Stone Weight
aliases: [1046]
difficulty: easy
topics: [array, heap, simulation]
statement: |
  `stones` holds the weights of some stones. While there are at least two, take the two heaviest and knock them together.
  If they weigh the same, both are gone. Otherwise one stone goes back, which weighs the difference between them.

  Return the weight of the stone that remains, or 0 if none does.
constraints:
  - There are 1 to 30 stones, each of a weight from 1 to 1,000.
hints:
  - There is no formula to find. Play the rounds, and ask what each one needs.
  - Sorting once is not enough, since the stone that goes back can belong anywhere in the order.
  - Keep the stones in a max-heap. Pop two, and push their difference unless it is 0.
target: { time: n log n, memory: n }
editorial: |
  Sorting the stones before each round finds the two heaviest. That is O(n² log n) time in all, which 30 stones allow, but each
  sort redoes an order that has hardly changed.

  **The idea.** A round needs only to take the largest and to put a stone in, and a max-heap does each in O(log n) time. Where the
  library has only a min-heap, as in Python, store the weights negated.

  **Why it is right.** The heap always holds exactly the stones in play, so two pops give the two heaviest. Which of several equal
  stones is taken makes no difference. Each round leaves at least one stone fewer, so the loop ends.

  **Cost.** At most n − 1 rounds, so O(n log n) time, and O(n) memory.

  **Usual mistakes.**
  - Sorting once, and putting the difference back at the heavy end.
  - Reading the top of an empty heap when the last two stones were equal.
  - Forgetting to undo the negation.
approaches:
  max-heap.ts: Takes the two heaviest stones from a max-heap. O(n log n) time.
  sort-each-round.ts: Sorts before every round. O(n² log n) time, which so few stones allow.

function: lastStoneWeight
params:
  stones: { type: list, length: 1..30, items: { type: int, range: 1..1000 } }
returns: int
loose: true

examples:
  - input: { stones: [5, 12, 3, 8] }
    output: 2
    explanation: 12 and 8 leave 4. Then 5 and 4 leave 1, and 3 and 1 leave 2.
  - input: { stones: [4, 10, 6] }
    output: 0

reference: max-heap.ts
expect:
  sorts-once.ts: wrong-answer
  sorts-as-text.ts: wrong-answer
