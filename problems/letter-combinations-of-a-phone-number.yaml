# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Letter Combinations of a Phone Number
aliases: [17]
difficulty: medium
topics: [string, backtracking]
statement: |
  On a telephone's keypad, each digit from 2 to 9 stands for some letters:

  ```
  2 abc    3 def    4 ghi    5 jkl
  6 mno    7 pqrs   8 tuv    9 wxyz
  ```

  Return every text that you can get by replacing each of the `digits` with one of its letters. The texts may come in any
  order. If there are no digits, return an empty list.
constraints:
  - There are 0 to 4 digits, each from 2 to 9.
hints:
  - For two digits you would write two nested loops. What can stand in for a number of loops that you do not know in advance?
  - Choose a letter for the first digit. What is left to do?
  - Recurse with the text so far. Its length tells you which digit is next, and when the text is complete.
target: { time: n 4^n, memory: n }
editorial: |
  One loop for each digit, nested, lists every text. But the number of digits varies, so the loops cannot be written out.

  **The idea.** Let recursion do the nesting. A call is given the text so far, loops over the letters of the next digit, and
  calls itself with each one added. A text as long as the digits is complete.

  **Why it is right.** A text is one choice of letter for each digit, and the calls make every series of choices once. No key
  has a letter twice, so no text is repeated.

  **Cost.** There are at most 4ⁿ texts of n letters, so the time is O(n · 4ⁿ), the size of the answer. The recursion is n deep.

  **Usual mistakes.**
  - Returning a list that holds one empty text when there are no digits.
  - Working out the letters as three to a key. Keys 7 and 9 have four.
  - Indexing the table with the digit's character code instead of its value.
approaches:
  letter-by-letter.ts: Recurses over the digits, trying each letter of the next one. O(n · 4ⁿ) time.
  extend-all.ts: Keeps all the texts so far, and extends each by every letter of the next digit. The same time, with no recursion.

function: letterCombinations
params:
  digits: { type: string, length: 0..4, alphabet: 2-9 }
returns: { type: list, items: string }
compare: unordered
loose: true

examples:
  - input: { digits: "94" }
    output: [wg, wh, wi, xg, xh, xi, yg, yh, yi, zg, zh, zi]
  - input: { digits: "8" }
    output: [t, u, v]
  - input: { digits: "" }
    output: []

reference: letter-by-letter.ts
expect:
  one-empty-text.ts: wrong-answer
  three-to-a-key.ts: wrong-answer
