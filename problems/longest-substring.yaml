# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Substring Without Repeating Characters
aliases: [longest-substring-without-repeating-characters, 3]
difficulty: medium
topics: [string, sliding-window, hash-table]
statement: |
  Return the length of the longest run of adjacent characters in `s` in which no character occurs twice.

  The string may be empty. It holds letters, digits, punctuation and spaces, and a capital differs from its small letter.
constraints:
  - s has 0 to 50,000 characters, all printable ASCII, from the space to the tilde.
hints:
  - If a run has no repeat, no part of it has one. So you need not start afresh at every position.
  - Keep a window without repeats. When the next character is in the window already, how far must its start move?
  - Remember where each character was last seen, and move the start to just after that place, but never backwards.
target: { time: n, memory: 1 }
editorial: |
  There are O(n²) substrings, and testing each from scratch takes O(n³) time. Most of that work is repeated: a part of a run
  without repeats has none either.

  **The idea.** For each end position, keep the earliest start from which there is no repeat. When the end moves on, only the
  new character can cause one. If it was last seen inside the window, move the start to just after that place.

  **Why it is right.** Any earlier start would take in both copies, or a repeat that had already ruled it out. So the window is
  the longest good run with that end, and the answer is the longest over all ends.

  **Cost.** O(n) time. The memory is one position for each character of the alphabet.

  **Usual mistakes.**
  - Moving the start backwards, when the character was last seen before the window. Try `abba`.
  - Starting afresh at a repeat, which throws away the characters between the two copies.
  - A table of 26 letters. There are also capitals, digits, punctuation and spaces.
approaches:
  last-seen.ts: Remembers where each character was last seen, and jumps the window's start past it. O(n), in one pass.
  shrinking-set.ts: Keeps the window's characters in a set, and drops them from the front until the next one fits. Also O(n), as each leaves once.
  every-substring.ts: Tests every substring with a set. O(n³) is far too slow.

function: lengthOfLongestSubstring
params:
  s: { type: string, length: 0..50000, alphabet: " -~" }
returns: int
stdin: [s]
loose: true

examples:
  - input: { s: banana }
    output: 3
    explanation: '"ban" has no repeat, and every run of four has one.'
  - input: { s: "go to it" }
    output: 4
    explanation: '"go t" and "to i" are two such runs. The space counts.'
  - input: { s: "" }
    output: 0

reference: last-seen.ts
expect:
  every-substring.ts: time-limit
  start-moves-back.ts: wrong-answer
  restarts-at-repeat.ts: wrong-answer
  letters-only.ts: wrong-answer
