# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Multiply Strings
aliases: [43]
difficulty: medium
topics: [string, math, simulation]
statement: |
  The strings `num1` and `num2` each hold a whole number in decimal. Return their product as a string of the same kind, with no
  leading zeros.

  Work on the digits yourself, without a type for big integers. That is not judged.
constraints:
  - Each string has 1 to 200 characters, all of them digits.
  - Neither starts with 0, unless it is just "0".
  - In the time and memory to aim for, n is the number of digits.
hints:
  - On paper you multiply each digit of one number by each digit of the other. How long can the product be?
  - Counting places from the right, digits in places i and j add to place i + j of the product.
  - Add up all those small products in an array with one cell for each place. Then carry from right to left, and drop the leading zeros.
target: { time: n^2, memory: n }
editorial: |
  The numbers are far too long for a built-in integer. Long multiplication works: make one shifted row for each digit of `num2`,
  and add the rows as strings. But the rows need not be written out.

  **The idea.** Numbers of a and b digits have a product of at most a + b digits, so take an array of that length. Counting from
  the left, digits `i` and `j` add their product to cell `i + j + 1`. Afterwards, one pass from the right leaves a digit in each
  cell and carries the rest.

  **Why it is right.** A number is the sum of its digits times powers of ten. Multiplying out the two sums gives one term for each
  pair of digits, with the powers added, and the cells collect those terms by power. Carrying does not change the total.

  **Cost.** O(a × b) time and O(a + b) memory. A cell stays below 20,000.

  **Usual mistakes.**
  - Leaving a leading 0, or stripping every zero and returning an empty string for 0.
  - Assuming that a carry is a single digit.
  - Holding a whole row in a built-in number.
approaches:
  sum-by-place.ts: Adds each pair of digits into its place, and carries once at the end. O(a × b) time and O(a + b) memory.
  big-integer.ts: Hands the work to the language's big integers, which an interviewer would not allow.

function: multiply
params:
  num1: { type: string, length: 1..200, alphabet: 0-9, where: 'it === "0" || it[0] !== "0"' }
  num2: { type: string, length: 1..200, alphabet: 0-9, where: 'it === "0" || it[0] !== "0"' }
returns: string

examples:
  - input: { num1: "48", num2: "125" }
    output: "6000"
  - input: { num1: "907", num2: "0" }
    output: "0"
  - input: { num1: "99999999999", num2: "99999999999" }
    output: "9999999999800000000001"

reference: sum-by-place.ts
expect:
  through-numbers.ts: wrong-answer
  strips-one-zero.ts: wrong-answer
  cells-of-one-byte.ts: wrong-answer
