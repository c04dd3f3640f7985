# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Valid Parenthesis String
aliases: [678]
difficulty: medium
topics: [string, greedy, stack, dynamic-programming]
statement: |
  The string `s` is made of `(`, `)` and `*`. Each star is a wildcard: you may turn it into `(`, turn it into `)`, or delete
  it. Each star is decided by itself.

  Return whether some choice balances the string, so that its brackets pair up, each `(` with a `)` that comes after it.
  An empty result is balanced.
constraints:
  - s has 1 to 100 characters.
hints:
  - Without stars, one counter of open brackets is enough. What does a star do to that counter?
  - After each character, there is a set of counts that you could have. Can that set have gaps?
  - Keep the lowest and the highest possible count. The lowest never goes below 0. Fail if the highest does, and at the end ask whether 0 is possible.
target: { time: n, memory: 1 }
editorial: |
  Trying three choices for each star takes up to 3ⁿ steps. But all that matters about a prefix is how many brackets it leaves
  open, so a table by position and count brings that down to O(n²).

  **The idea.** The possible counts always form an unbroken range, so keep just its ends. `(` raises both by 1, and `)` lowers
  both. A star lowers the low end and raises the high end. A negative count is not allowed, so the low end stops at 0, and if
  the high end goes below 0 the answer is no. The string can be balanced if the low end finishes at 0.

  **Why it is right.** The range starts as the single count 0. A bracket shifts it. A star joins the range to its shifts by 1
  each way, and leaves no gap. Dropping −1 trims one end. So the range is at all times exactly the set of possible counts.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Counting the stars without regard to where they are. In `*(`, the star comes too early to close anything.
  - Letting the low end go negative, which lets an early star close a later bracket.
  - Checking only that each `)` has a partner, and forgetting the `(` that are left.
approaches:
  range-of-counts.ts: Keeps the lowest and highest possible number of open brackets. O(n) time and O(1) memory.
  two-stacks.ts: Stacks the positions of open brackets and of stars, and pairs what is left at the end. O(n) time and memory.

function: checkValidString
params:
  s: { type: string, length: 1..100, alphabet: "()*" }
returns: bool
loose: true

examples:
  - input: { s: "((*)*(*" }
    output: true
    explanation: Delete the first star, and turn the other two into closing brackets.
  - input: { s: "**(()" }
    output: false
    explanation: The stars come too early to close the bracket that is left open.

reference: range-of-counts.ts
expect:
  stars-anywhere.ts: wrong-answer
  negative-low-end.ts: wrong-answer
  spends-stars-first.ts: wrong-answer
