# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Minimum Interval to Include Each Query
aliases: [1851]
difficulty: hard
topics: [array, intervals, heap, sorting]
statement: |
  An interval `[left, right]` holds the whole numbers from `left` to `right`, both included, so its size is
  `right − left + 1`.

  For each number in `queries`, find the size of the smallest of the `intervals` that holds it, or −1 if none does. Return
  these answers in the order of the queries.
constraints:
  - There are 1 to 100,000 intervals, and 1 to 100,000 queries. Neither list is in any particular order.
  - In each interval, 1 ≤ left ≤ right ≤ 10⁷.
  - Each query is from 1 to 10⁷.
  - In the time and memory to aim for, n counts the intervals and the queries together.
hints:
  - You have all the queries at the start, so you may answer them in any order.
  - As the queries rise, each interval comes into play once, and later goes out of play for good.
  - Push intervals into a min-heap by size once their left end is reached. Before you read the top, pop it for as long as it ends before the query.
target: { time: n log n, memory: n }
editorial: |
  Checking every interval for every query takes 10¹⁰ steps at full size.

  **The idea.** Answer the queries in rising order, and sweep along the intervals, sorted by left end. For each query, push every
  interval that has begun into a min-heap by size. Then pop the top for as long as it ends before the query. What is left on top
  is the answer. Keep each query's index, to put the answer in its place.

  **Why it is right.** An interval that ends before this query ends before all later ones, so popping it loses nothing. The heap
  therefore has every interval that holds the query. It may also have some that have ended, but those do no harm until they reach
  the top, where they are popped. So the top holds the query, and nothing smaller does.

  **Cost.** Each interval is pushed once and popped at most once. With the two sorts, that is O(n log n + q log q) time for n
  intervals and q queries, and O(n + q) memory.

  **Usual mistakes.**
  - Returning the answers in sorted order.
  - Popping only one ended interval for each query.
  - Popping an interval that ends exactly at the query, or leaving the 1 out of the size.
approaches:
  sweep-with-heap.ts: Sweeps the sorted queries, with the intervals that have begun in a min-heap by size. O((n + q) log (n + q)) time.
  smallest-first.ts: Takes the intervals from the smallest, and lets each answer its open queries, skipping the rest by union-find. The same cost.
  check-every-interval.ts: Looks at every interval for every query. O(nq) time is too slow.

function: minInterval
params:
  intervals:
    type: list
    picture: intervals
    length: 1..100000
    items: { type: list, length: 2, sorted: true, items: { type: int, range: 1..10**7 } }
  queries: { type: list, length: 1..100000, items: { type: int, range: 1..10**7 } }
returns: { type: list, items: int }
loose: true

examples:
  - input: { intervals: [[3, 12], [5, 7], [7, 11]], queries: [9, 7, 14, 3] }
    output: [5, 3, -1, 10]
    explanation: All three intervals hold 7, and [5, 7] is the smallest.
  - input: { intervals: [[6, 6]], queries: [6, 5, 6] }
    output: [1, -1, 1]

reference: sweep-with-heap.ts
expect:
  check-every-interval.ts: time-limit
  latest-start.ts: wrong-answer
  sorted-answers.ts: wrong-answer
