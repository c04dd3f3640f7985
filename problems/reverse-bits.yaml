# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Reverse Bits
aliases: [190]
difficulty: easy
topics: [bit-manipulation]
statement: |
  Write `n` in binary with exactly 32 digits, leading zeros included. Return the number that those digits make when they are read
  backwards.
constraints:
  - n is even, and from 0 to 2³¹ − 2.
  - So the first and last digits are both 0, and it does not matter whether your integers are signed.
hints:
  - How would you reverse a decimal number with arithmetic alone?
  - "`n & 1` reads the last bit, and `n >> 1` drops it. A left shift makes room for a bit at the end of the result."
  - Move one bit at a time from the end of `n` to the end of the result. Do it 32 times, even when `n` has run out of ones.
target: { time: log n, memory: 1 }
editorial: |
  You can make a string of the digits, pad it to 32, reverse it and parse it. Shifts do the same without the string.

  **The idea.** Treat both numbers as stacks of bits. Thirty-two times, take the last bit off `n` and push it onto the end of the
  result.

  **Why it is right.** Bit `i` is pushed in turn `i`, counting from 0. The 31 − i turns that follow each shift it left once, so
  it ends as bit 31 − i.

  **Cost.** 32 turns, and O(1) memory. Five steps are enough if you swap the two halves of the word, then the halves of each half,
  and so on, with masks.

  **Usual mistakes.**
  - Stopping when `n` gets to 0. Its leading zeros have to become the result's last digits.
  - Shifting the result after adding the bit instead of before, which shifts it once too often.
  - Going through 31 bits, because the number never needs more.
approaches:
  bit-by-bit.ts: Moves the bits across one at a time, in 32 turns.
  swap-halves.ts: Swaps halves, then bytes, and so on down to single bits. Five steps and no loop.

function: reverseBits
params:
  n: { type: int, range: 0..2**31 - 2, where: it % 2 === 0 }
returns: int
loose: true

examples:
  - input: { n: 6 }
    output: 1610612736
    explanation: 29 zeros and 110 become 011 and 29 zeros, which is 2³⁰ + 2²⁹.
  - input: { n: 1342177280 }
    output: 10
    explanation: 0101 and 28 zeros become 28 zeros and 1010.

reference: bit-by-bit.ts
expect:
  stops-at-zero.ts: wrong-answer
  shifts-last.ts: wrong-answer
  bytes-only.ts: wrong-answer
