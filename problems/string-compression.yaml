# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: String Compression
aliases: [443]
difficulty: medium
topics: [string, two-pointers]
statement: |
  Shorten `chars` in place. Each run of equal characters becomes that character, followed by the digits of the run's length if
  it is longer than 1. Each digit takes a place of its own. Write the result at the start of `chars`, and return its length.
  What lies beyond that is ignored.

  Use only constant extra memory, though that is not judged.
constraints:
  - There are 1 to 2,000 characters.
  - Each is an English letter, a digit or an ASCII symbol. There are no spaces.
hints:
  - Can the short form of a run ever be longer than the run itself?
  - Keep one index for reading and another for writing. Which of them is always ahead?
  - Read to the end of a run before you write anything. Then write its character and, if it is longer than 1, each digit of its length.
target: { time: n, memory: 1 }
editorial: |
  It is easy to build the result in a second list and copy it back, but that takes O(n) memory.

  **The idea.** Write the result over the part of `chars` that has been read already. One index finds the end of the next run,
  and another marks where the next character of the result goes.

  **Why it is right.** A run of 1 takes one place. A run of k ≥ 2 takes one place and the digits of k, which is at most k places.
  So once a run has been read and written, the writing index has not passed the reading one, and nothing unread is lost.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Writing a length of 10 or more into one place, or writing its digits backwards.
  - Counting a character over the whole list. Two runs of the same character are written separately.
  - Writing a run only when a different character follows, which loses the last one.
approaches:
  read-and-write.ts: Reads a run at a time, and writes its short form behind the reading index. O(n) time and O(1) memory.
  replace-runs.ts: Shortens a copy with a regular expression, and copies it back. O(n) time and O(n) memory.

function: compress
params:
  chars: { type: list, length: 1..2000, items: { type: char, alphabet: "!-~" } }
returns: int
result: chars
resultLength: returned
loose: true

examples:
  - input: { chars: [x, x, x, y, z, z] }
    output: { returned: 5, chars: [x, "3", y, z, "2"] }
  - input: { chars: [k, k, k, k, k, k, k, k, k, k, "7", "7", k] }
    output: { returned: 6, chars: [k, "1", "0", "7", "2", k] }
    explanation: Ten of k, two of 7, and then a single k, which gets no count.

reference: read-and-write.ts
expect:
  counts-all-together.ts: wrong-answer
  two-digits-at-most.ts: wrong-answer
  digits-backwards.ts: wrong-answer
