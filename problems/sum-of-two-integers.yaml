# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Sum of Two Integers
aliases: [371]
difficulty: medium
topics: [bit-manipulation, math]
statement: |
  Work out `a` plus `b` with neither addition nor subtraction. Only the result is judged, so keeping to that rule is up to you.
constraints:
  - a and b are each from −1,000 to 1,000.
  - In the time and memory to aim for, n is the larger of |a| and |b|.
hints:
  - Add two single bits. Which operator gives the digit that you write down, and which gives the carry?
  - "`a ^ b` is the sum with no carries, and `(a & b) << 1` is the carries. Those two still have to be added."
  - Repeat until there are no carries. In Python, cut the numbers to 32 bits each time, and restore the sign at the end.
target: { time: log n, memory: 1 }
editorial: |
  Without `+`, you have to add as a processor does, in binary. You could go column by column with a carry, but bitwise operators
  handle all the columns at once.

  **The idea.** In each column, exclusive or gives the digit and `&` gives the carry, which belongs one place to the left. So
  replace `a` by `a ^ b` and `b` by `(a & b) << 1`, and repeat until `b` is 0.

  **Why it is right.** The step keeps the total the same, modulo 2³². Each time, the carries end in at least one more zero, so after
  32 steps none is left. Two's complement is arithmetic modulo 2³², so negative numbers need nothing special.

  **Cost.** At most 32 steps, and O(1) memory.

  **Usual mistakes.**
  - Looping while the carry is positive. It may be negative.
  - Working out the carry from the new `a` instead of the old.
  - Not masking in Python. Its integers have no top bit for a carry to fall off, so −1 plus 1 never ends.
approaches:
  xor-and-carry.ts: Splits the sum into digits and carries until no carry is left. At most 32 steps.
  full-adder.ts: Adds one column at a time, as on paper. Always 32 steps.

function: getSum
params:
  a: { type: int, range: -1000..1000 }
  b: { type: int, range: -1000..1000 }
returns: int
loose: true

examples:
  - input: { a: 13, b: 7 }
    output: 20
  - input: { a: -9, b: 4 }
    output: -5

reference: xor-and-carry.ts
expect:
  carries-once.ts: wrong-answer
  positive-carry-only.ts: wrong-answer
