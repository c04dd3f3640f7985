# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Number of 1 Bits
aliases: [191]
difficulty: easy
topics: [bit-manipulation]
statement: |
  Return how many digits of `n` are 1 when it is written in binary.
constraints:
  - n is from 0 to 2³¹ − 1.
hints:
  - The last binary digit tells you whether a number is odd.
  - Look at the last digit, shift it away, and repeat until nothing is left.
  - "`n & (n - 1)` is `n` without its lowest 1, so you can loop once for each 1 instead of once for each digit."
target: { time: log n, memory: 1 }
editorial: |
  You could write `n` out as a binary string and count its ones, but the number already is those digits.

  **The idea.** `n & 1` is the last binary digit, and a shift to the right drops it. Add up the digits as they fall off, until
  nothing is left.

  **Why it is right.** The ones of `n` are its last digit plus the ones of the rest. Each shift halves the number, so the loop
  reaches 0, which has none.

  **Cost.** One step for each digit, at most 31: O(log n) time and O(1) memory. You can also skip the zeros. Taking 1 from `n`
  flips its lowest 1 and the zeros below it, so `n & (n - 1)` removes just that 1.

  **Usual mistakes.**
  - Testing for a 0 with `n & 1 == 0` in C++ or JavaScript, where the comparison is done first.
  - Testing only bits 0 to 29. The highest is bit 30.
  - Halving with `/` in JavaScript or Python, which leaves a fraction.
approaches:
  shift.ts: Adds the lowest bit and shifts it away. One step for each binary digit.
  clear-lowest.ts: Clears the lowest 1 until none is left. One step for each 1, so it is quickest on sparse numbers.
  parallel-sums.ts: Adds neighbouring bits, then pairs, then bytes, all inside one word. No loop, but tied to 32 bits and hard to read.

function: numberOf1Bits
params:
  n: { type: int, range: 0..2147483647 }
returns: int
stdin: [n]
loose: true

examples:
  - input: { n: 22 }
    output: 3
    explanation: 22 is 10110 in binary.
  - input: { n: 0 }
    output: 0
  - input: { n: 255 }
    output: 8

reference: shift.ts
expect:
  thirty-bits.ts: wrong-answer
  starts-at-one.ts: wrong-answer
  decimal-digits.ts: wrong-answer
