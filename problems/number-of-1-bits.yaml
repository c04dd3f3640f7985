# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Number of 1 Bits
difficulty: easy
topics: [bit-manipulation]
statement: |
  Return how many digits of `n` are 1 when it is written in binary.
hints:
  - The last binary digit tells you whether a number is odd.
  - Look at the last digit, shift it away, and repeat until nothing is left.
  - "`n & (n - 1)` is `n` without its lowest 1, so you can loop once for each 1 instead of once for each digit."
approaches:
  shift.ts: Adds the lowest bit and shifts it away. One step for each binary digit.
  clear-lowest.ts: Clears the lowest 1 until none is left. One step for each 1, so it is quickest on sparse numbers.
  parallel-sums.ts: Adds neighbouring bits, then pairs, then bytes, all inside one word. No loop, but tied to 32 bits and hard to read.

function: numberOf1Bits
params:
  n: { type: int, range: 0..2147483647 }
returns: int
stdin: [n]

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
