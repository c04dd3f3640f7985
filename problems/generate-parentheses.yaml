# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Generate Parentheses
aliases: [22]
difficulty: medium
topics: [string, stack, backtracking]
statement: |
  A string of round brackets is balanced if every `(` is closed by a later `)`, and every `)` closes one.

  Return all the balanced strings with `n` brackets of each kind. List each once, in any order.
constraints:
  - n is from 1 to 8.
hints:
  - Build a string from left to right. When is it already certain that it cannot end up balanced?
  - Only two numbers matter, how many brackets you have opened and how many you have closed.
  - Recurse. Add `(` if fewer than `n` are opened, and add `)` if fewer are closed than opened.
target: { time: 4^n, memory: n }
editorial: |
  You could write out all 4ⁿ strings of 2n brackets and keep the balanced ones. For n = 8 that is 65,536 strings, to find 1,430.

  **The idea.** Never write a bracket that spoils the string. Build it from the left, adding `(` while fewer than `n` have been
  opened, and `)` while some are still open. Where both are allowed, try both.

  **Why it is right.** A string is balanced exactly when no prefix closes more than it opens and the totals agree. The two
  rules allow just the prefixes of such strings, so each is reached and no other is. Different choices spell different strings, so
  none comes twice.

  **Cost.** No branch is a dead end, so the time is in proportion to the output, O(4ⁿ / √n) characters. The recursion is 2n deep.

  **Usual mistakes.**
  - Growing each shorter answer only by wrapping it, or putting `()` before or after it. That misses `(())(())`.
  - Inserting `()` at every place, or joining two shorter answers, without removing the repeats.
  - Forgetting to take a bracket off a shared buffer after the recursive call.
approaches:
  backtrack.ts: Adds each bracket that keeps the prefix sound. The time is in proportion to the output.
  split-at-first-pair.ts: Builds every "(A)B" from shorter answers A and B. The same cost, and it shows why the counts are the Catalan numbers.

function: generateParenthesis
params:
  n: { type: int, range: 1..8 }
returns: { type: list, items: string }
compare: unordered
loose: true

examples:
  - input: { n: 2 }
    output: ["(())", "()()"]

reference: backtrack.ts
expect:
  wraps-or-appends.ts: wrong-answer
  keeps-repeats.ts: wrong-answer
