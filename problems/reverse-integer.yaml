# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Reverse Integer
aliases: [7]
difficulty: medium
topics: [math]
statement: |
  Return the number that has the decimal digits of `x` in the opposite order, and the same sign. If that number does not fit in a
  signed 32-bit integer, return 0 instead.

  Aim to do it without ever holding a value that needs more than 32 bits. That is not judged.
constraints:
  - x is any signed 32-bit integer, from −2³¹ to 2³¹ − 1.
  - In the time and memory to aim for, n is |x|.
hints:
  - A remainder and a division by 10 take the last digit off a number. How do you put a digit on the end of another?
  - Once `result * 10 + digit` has overflowed, it is too late to tell. Can you tell beforehand?
  - Before each digit, compare the result with a tenth of the limit, which is 214,748,364.
target: { time: log n, memory: 1 }
editorial: |
  With a wider type, you would reverse the digits and compare with the limits afterwards. The task is to see the overflow coming.

  **The idea.** Take digits off the end of `x`, and put each on the end of the result with `result * 10 + digit`. Before that
  step, return 0 if the result is already beyond ±214,748,364, a tenth of the limits.

  **Why it is right.** Beyond that value, ten times the result is out of range. Short of it, any digit fits. Exactly at it, the
  digit to come is the first of a ten-digit `x`, so it is 1 or 2, and that fits too.

  **Cost.** One step for each digit, at most ten: O(log x) time and O(1) memory.

  **Usual mistakes.**
  - Looking for a change of sign afterwards. An overflow can wrap all the way round to the same sign.
  - Checking only the upper limit.
  - Taking the absolute value of −2³¹ in 32 bits.
  - Forgetting that Python's `//` and `%` round down, so that −7 % 10 is 3.
approaches:
  digit-by-digit.ts: Moves one digit at a time, and checks for room before each. O(log x) time, all within 32 bits.
  reverse-the-text.ts: Reverses the digits as text and checks the range afterwards. Shorter, but it needs a wider number.

function: reverse
params:
  x: { type: int, range: -2147483648..2147483647 }
returns: int
loose: true

examples:
  - input: { x: -5090 }
    output: -905
  - input: { x: 1000000032 }
    output: 0
    explanation: 2,300,000,001 is more than 2³¹ − 1, which is 2,147,483,647.
  - input: { x: 748 }
    output: 847

reference: digit-by-digit.ts
expect:
  watches-the-sign.ts: wrong-answer
  upper-limit-only.ts: wrong-answer
  gives-up-at-the-edge.ts: wrong-answer
