# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Top K Frequent Elements
aliases: [347]
difficulty: medium
topics: [array, hash-table, heap, sorting]
statement: |
  Return the `k` different values that occur most often in `nums`, in any order.

  There is no tie for the last place: each of those `k` values occurs more often than any value that is left out.

  Aim to beat O(n log n) time. That is not judged.
constraints:
  - There are 1 to 100,000 values, each between −10⁴ and 10⁴.
  - k is at least 1, and at most the number of different values.
  - The k-th highest count is greater than the next, so only one set of values is right.
hints:
  - First find how often each value occurs. What remains is to pick the `k` largest counts.
  - Sorting or a heap would do. But how large can a count be?
  - Make a bucket for each count from 1 to n, put each value in the bucket of its count, and empty the buckets from the top.
target: { time: n, memory: n }
editorial: |
  Counting each value by a pass of its own takes O(n²) time; a hash map counts them all in one. Sorting the values by count
  then takes O(n log n), and a heap of the best `k` so far takes O(n log k).

  **The idea.** A count is a whole number from 1 to n, so it can serve as an index. Put each value in the bucket of its count,
  and take values from the highest bucket down until you have `k`.

  **Why it is right.** The values come out in order of falling count. The order within a bucket does not matter: there is no
  tie for the last place, so a bucket is taken whole or not at all.

  **Cost.** O(n) time and memory.

  **Usual mistakes.**
  - Making only n buckets, from 0. When all values are equal, the count is n.
  - Keeping one value for each count. Several may share it.
  - Returning the values that occur at least `k` times, or returning the counts.
  - Calling `sort()` with no comparison in JavaScript, so that a count of 9 beats one of 10.
approaches:
  buckets.ts: Puts each value in the bucket of its count, and reads the buckets from the top. O(n) time and memory.
  sort-by-count.ts: Sorts the different values by their counts. O(n log n) time, and the shortest to write.

function: topKFrequent
params:
  nums: { type: list, length: 1..100000, items: { type: int, range: -10000..10000 } }
  k: { type: int, range: 1..nums.length }
returns: { type: list, items: int }
compare: unordered

# Searching the counts for their maximum k times is slow, but is meant to pass.
limits: { time: 4s }
loose: true

examples:
  - input: { nums: [8, -3, 5, 8, -3, 0, 8], k: 2 }
    output: [8, -3]
    explanation: The 8 occurs three times, the −3 twice, and the others once.
  - input: { nums: [4, 9], k: 2 }
    output: [4, 9]

reference: buckets.ts
expect:
  one-value-per-count.ts: wrong-answer
  at-least-k-times.ts: wrong-answer
  counts-as-text.ts: wrong-answer
