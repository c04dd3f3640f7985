# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Pow(x, n)
aliases: [50]
difficulty: medium
topics: [math, divide-and-conquer]
statement: |
  Return `x` to the power `n`, where `n` is a whole number and may be 0 or negative. A negative power is 1 divided by the
  positive one.

  Do it without the language's own power function, though that is not judged. An answer may be off by 10⁻⁵, or by that share of
  the true value if that is more.
constraints:
  - x lies strictly between −100 and 100. It is 0, or at least 10⁻⁵ away from 0.
  - n is any signed 32-bit integer, from −2³¹ to 2³¹ − 1. If x is 0, n is positive.
  - The answer is from −10,000 to 10,000.
hints:
  - Two billion multiplications are too many. If you knew x⁵⁰, how soon could you have x¹⁰⁰?
  - Squaring the base halves the exponent. What is left over when the exponent is odd?
  - While the exponent is above 0, multiply the result by the base if the exponent is odd, then square the base and halve the exponent. For a negative n, start from 1 / x.
target: { time: log n, memory: 1 }
editorial: |
  Multiplying by `x` over and over takes up to 2³¹ steps.

  **The idea.** x²ᵏ is (x²)ᵏ, so one multiplication halves the exponent. An odd exponent leaves one factor over, which goes into
  the result. For a negative `n`, raise 1 / x to the power −n.

  **Why it is right.** The result so far, times the base to the power of the exponent, always equals the answer: neither moving a
  factor into the result nor squaring and halving changes that product. When the exponent gets to 0, the result stands alone.

  **Cost.** One turn for each binary digit of `n`, at most 32: O(log n) time and O(1) memory.

  **Usual mistakes.**
  - Negating `n` in 32 bits. The opposite of −2³¹ does not fit.
  - Halving with `>>` in JavaScript, which turns 2³¹ into a negative number.
  - Making the recursive call for the half twice, which brings back all n steps.
  - Assuming that a huge exponent gives 0 or ±1. It need not when `x` is very near 1.
approaches:
  square-and-halve.ts: Squares the base and halves the exponent in a loop. O(log n) time and O(1) memory.
  half-power.ts: Finds the power for half the exponent by recursion, and squares it. O(log n) time and stack.

function: myPow
params:
  x:
    type: float
    range: -99.99999..99.99999
    where: it === 0 || Math.abs(it) >= 1e-5
  n: { type: int, range: -2147483648..2147483647 }
where:
  - x !== 0 || n > 0
  - Math.abs(x ** n) <= 10000
returns: float
size: Math.abs(n)
compare: { tolerance: 1e-5 }
# Short, so that a loop of two billion multiplications misses it in any language.
limits: { time: 500ms }

examples:
  - input: { x: -1.5, n: 3 }
    output: -3.375
  - input: { x: 0.2, n: -4 }
    output: 625
    explanation: 1 / 0.2 is 5, and 5⁴ is 625.
  - input: { x: 37.25, n: 0 }
    output: 1

reference: square-and-halve.ts
expect:
  shifts-in-32-bits.ts: wrong-answer
  drops-odd-factor.ts: wrong-answer
  one-at-a-time.ts: time-limit
