# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Valid Palindrome
aliases: [125]
difficulty: easy
topics: [string, two-pointers]
statement: |
  Keep only the letters and digits of `s`, and treat each capital as its small letter. Return whether what is left is the same
  from either end. If nothing is left, the answer is true.
constraints:
  - s has 1 to 200,000 characters, all printable ASCII, from the space to the tilde.
hints:
  - You could build the cleaned text and compare it with its reverse. Can you do without the copy?
  - The first character that counts must match the last that counts, and so on inwards.
  - Close in from both ends. Step over anything that is not a letter or a digit, and compare the rest in lower case.
target: { time: n, memory: 1 }
editorial: |
  The direct way is to build the cleaned text and compare it with its reverse. That takes O(n) time, and O(n) memory too.

  **The idea.** Clean as you compare. Keep an index at each end. If either stands on a character that does not count, move it
  inwards. Otherwise compare the two in lower case, and move both.

  **Why it is right.** The left index meets the cleaned text's characters in order, and the right meets them in reverse order. So
  the pairs that are compared are just those that a palindrome needs to match. Once the indices meet, at most a middle
  character remains, which matches itself.

  **Cost.** Every step moves an index, so O(n) time, and O(1) memory.

  **Usual mistakes.**
  - Dropping the digits.
  - Cleaning with `\w`, which keeps the underscore, or with `A-z`, which keeps six marks.
  - Taking any two codes that are 32 apart for the two cases of one letter. Those of `1` and `Q` are 32 apart too.
  - Running off the end when there is nothing but punctuation.
approaches:
  two-pointers.ts: Closes in from both ends, stepping over what does not count. O(n) time and constant memory.
  clean-and-reverse.ts: Builds the cleaned text and compares it with its reverse. O(n) time and memory.

function: isPalindrome
params:
  s: { type: string, length: 1..200000, alphabet: " -~" }
returns: bool

# Building the cleaned text by repeated concatenation is slow, but is meant to pass.
limits: { time: 5s }
loose: true

examples:
  - input: { s: "Pull up, if I pull up!" }
    output: true
    explanation: What is left is "pullupifipullup".
  - input: { s: "Level 7" }
    output: false
    explanation: The digit counts.
  - input: { s: "?!" }
    output: true

reference: two-pointers.ts
expect:
  drops-digits.ts: wrong-answer
  keeps-underscores.ts: wrong-answer
  codes-32-apart.ts: wrong-answer
