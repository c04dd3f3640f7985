# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Distinct Subsequences
aliases: [115]
difficulty: hard
topics: [string, dynamic-programming]
statement: |
  Return the number of ways to cross out letters of `s` so that the rest, in their order, spell `t`. Two ways differ if they keep
  different positions. A capital letter and its lowercase form count as different.
constraints:
  - s and t each have 1 to 1,000 English letters of either case.
  - The answer is at most 10⁹. The count for a part of t may be far larger.
  - In the time and memory to aim for, m and n are the lengths of s and t.
hints:
  - The last letter of `s` is either crossed out or kept. When can it be kept?
  - Count the ways for every prefix of `t` within every prefix of `s`. The empty prefix of `t` always has one.
  - Read `s` a letter at a time. Where it equals `t[j]`, every way to spell `j` letters gives a new way to spell `j + 1`.
target: { time: m n, memory: n }
editorial: |
  A recursion that keeps or crosses out each letter visits every way, and every false start too, which takes exponential time.

  **The idea.** Read `s` from the left, and let `ways[j]` count the ways to spell the first `j` letters of `t` from what has been
  read. `ways[0]` is 1. For a new letter, wherever it equals `t[j]`, add `ways[j]` to `ways[j + 1]`. Go downward through `j`.

  **Why it is right.** The ways that cross out the new letter are counted already. A way that keeps it has it last, after a way to
  spell one letter fewer from the earlier part of `s`. Going downward reads that count before the new letter has changed it.

  **Cost.** O(mn) time for m letters in `s` and n in `t`, and O(n) memory. Counts that never reach the answer can pass any fixed
  width. They are only ever added, so letting them wrap round does no harm, but C++ allows that only for unsigned types.

  **Usual mistakes.**
  - Going upward through `j`, so that one letter of `s` fills two places of a double letter in `t`.
  - On a match, counting only the ways that keep the letter.
  - Using 0 for "not worked out yet" in a recursion, though 0 is the commonest count.
approaches:
  one-row.ts: Keeps the ways to spell each prefix of t while reading s. O(mn) time and O(n) memory.
  remembered.ts: Recurses on a position in each string, and remembers each count. O(mn) time and memory.

function: numDistinct
params:
  s: { type: string, length: 1..1000, alphabet: a-zA-Z }
  t: { type: string, length: 1..1000, alphabet: a-zA-Z }
returns: int
loose: true

examples:
  - input: { s: pepper, t: per }
    output: 4
    explanation: The first `e` can follow one `p`, and the second can follow any of three.
  - input: { s: Stone, t: so }
    output: 0

reference: one-row.ts
expect:
  goes-upward.ts: wrong-answer
  first-place-only.ts: wrong-answer
