# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Decode Ways
aliases: [91]
difficulty: medium
topics: [string, dynamic-programming]
statement: |
  A word is encoded by writing each letter's place in the alphabet, from `1` for A to `26` for Z, with nothing between the
  numbers. No number starts with a zero, so `07` does not stand for G.

  Return how many different words are encoded as the digits `s`. There may be none.
constraints:
  - s has 1 to 100 digits, and may start with a zero.
  - The answer fits in a signed 32-bit integer, and so does the answer for every prefix and every suffix of s.
hints:
  - The last letter of the word used one digit or two. When is each of those possible?
  - One digit is a letter unless it is 0. Two digits are a letter if they make 10 to 26.
  - Count the readings of each prefix from those of the two prefixes before it. The empty prefix has one reading.
target: { time: n, memory: 1 }
editorial: |
  A recursion that cuts off one digit or two in every allowed way visits each word once, and there can be billions.

  **The idea.** Let `ways[i]` count the readings of the first `i` digits, with `ways[0] = 1`. If the last of those digits is not
  0, it can be a letter by itself, which gives `ways[i-1]` readings. If the last two make 10 to 26, they can be a letter
  together, which gives `ways[i-2]` more.

  **Why it is right.** Every reading ends with a letter of one digit or of two, never both, and what comes before it is any
  reading of the shorter prefix. A zero that no 1 or 2 precedes gets a count of 0, and so does everything after it.

  **Cost.** O(n) time. Only the latest two counts are used, so O(1) memory.

  **Usual mistakes.**
  - Testing only that a pair is at most 26, which accepts `07`.
  - Letting a 0 stand alone, so that `10` has two readings and `30` has one.
  - Testing the digits of a pair separately, with the second at most 6, which loses 17, 18 and 19.
approaches:
  last-two.ts: Counts the readings of each prefix from the two before it. O(n) time and O(1) memory.
  remembered.ts: Recurses on the readings of each suffix, and remembers each count. O(n) time and memory.

function: numDecodings
params:
  s: { type: string, length: 1..100, alphabet: 0-9 }
returns: int
loose: true

examples:
  - input: { s: "1724" }
    output: 4
    explanation: 1 7 2 4, 17 2 4, 1 7 24 and 17 24.
  - input: { s: "2103" }
    output: 1
    explanation: The 0 has to be part of a 10, which leaves 2 10 3.
  - input: { s: "140" }
    output: 0

reference: last-two.ts
expect:
  leading-zero.ts: wrong-answer
  second-digit-to-six.ts: wrong-answer
