# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Evaluate Reverse Polish Notation
aliases: [150]
difficulty: medium
topics: [array, stack]
statement: |
  In reverse Polish notation an operator is written after its two operands, so no brackets are needed: `(7 − 2) × 3` becomes
  `7 2 - 3 *`.

  `tokens` is such an expression. Each token is an integer, or one of `+`, `-`, `*` and `/`. Return its value. Division drops the
  fraction, so that `7 / 2` is 3 and `-7 / 2` is −3.
constraints:
  - There are fewer than 10,000 tokens, and they form one whole expression.
  - Each number lies between −200 and 200.
  - Nothing is divided by zero, and every result along the way fits in a signed 32-bit integer.
hints:
  - When you reach an operator, both of its operands have been worked out already. Which are they?
  - They are the two most recent values that no operator has used yet.
  - Push numbers on a stack. For an operator, pop the right operand and then the left, and push the result.
target: { time: n, memory: n }
editorial: |
  You could find the first operator, replace it and the two numbers before it by their result, and start again. All that
  searching and shifting takes O(n²) time.

  **The idea.** What lies before the first operator is a list of numbers that only ever changes at its end: a stack. Push each
  number. At an operator, pop two values and push the result.

  **Why it is right.** Reading a whole expression leaves its value on top of the stack, and disturbs nothing below. That holds for a
  number. And if it holds for two operands, the operator after them finds just their values on top, so it holds for the
  larger expression too.

  **Cost.** O(n) time and memory.

  **Usual mistakes.**
  - Swapping the operands. The first one popped is the right one.
  - Dividing with `//` in Python or `Math.floor` in JavaScript, which round negative results away from zero.
  - Telling operators by their first character, which takes `-3` for a minus sign.
  - Telling numbers by `Number(token)` being true in JavaScript, which takes `0` for an operator.
approaches:
  stack.ts: Pushes numbers, and lets each operator replace the top two. O(n) time and memory.
  from-the-end.ts: Reads backwards, and evaluates each operator's right and left operand by recursion. The same cost, on the call stack.

function: evalRPN
params:
  tokens:
    type: list
    length: 1..9999
    items: { type: string, pattern: "0|-?([1-9]|[1-9][0-9]|1[0-9][0-9]|200)|[-+*/]" }
returns: int
loose: true

examples:
  - input: { tokens: ["7", "2", "-", "3", "*"] }
    output: 15
  - input: { tokens: ["10", "-9", "4", "/", "-"] }
    output: 12
    explanation: −9 / 4 is −2, and 10 − (−2) is 12.
  - input: { tokens: ["-35"] }
    output: -35

reference: stack.ts
expect:
  rounds-down.ts: wrong-answer
  keeps-fractions.ts: wrong-answer
  single-precision.ts: wrong-answer
