# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Counting Bits
aliases: [338]
difficulty: easy
topics: [bit-manipulation, dynamic-programming]
statement: |
  For each number from 0 to `n`, count the ones in its binary form. Return these `n + 1` counts in order.

  Aim for constant time a number, without a built-in bit count. That is not judged.
constraints:
  - n is from 0 to 100,000.
hints:
  - Write 3, 6 and 7 in binary. How are they related?
  - Dropping the last binary digit of a number gives a smaller number, whose count you have already.
  - The count for `i` is the count for `i >> 1`, plus `i & 1`.
target: { time: n, memory: n }
editorial: |
  Counting the ones of each number afresh takes a step for each digit, or O(n log n) time in all.

  **The idea.** Reuse the earlier answers. The digits of `i` are those of `i >> 1` followed by one more, which is `i & 1`. So
  `ones[i] = ones[i >> 1] + (i & 1)`.

  **Why it is right.** 0 has no ones. For any other `i`, the half is smaller, so its count is in the table by the time that it is
  needed.

  **Cost.** O(n) time, and no memory besides the result.

  **Usual mistakes.**
  - Stopping before `n`, or making the table one cell too short.
  - Setting `ones[1]` in advance when `n` is 0.
  - Leaving out the brackets in `+ (i & 1)`. Addition is done before `&`.
approaches:
  from-the-half.ts: Adds the last digit to the count for half the number. O(n) time.
  count-each.ts: Counts each number's ones by clearing the lowest until none is left. O(n log n) time.

function: countBits
params:
  n: { type: int, range: 0..100000 }
returns: { type: list, items: int }
loose: true

examples:
  - input: { n: 8 }
    output: [0, 1, 1, 2, 1, 2, 2, 3, 1]
    explanation: The last three are for 110, 111 and 1000.
  - input: { n: 0 }
    output: [0]

reference: from-the-half.ts
expect:
  whole-blocks.ts: wrong-answer
  missing-brackets.ts: wrong-answer
  sixteen-bits.ts: wrong-answer
