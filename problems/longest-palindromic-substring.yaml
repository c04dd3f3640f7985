# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Palindromic Substring
aliases: [5]
difficulty: medium
topics: [string, two-pointers, dynamic-programming]
statement: |
  A palindrome reads the same from both ends. A capital letter and its lowercase form count as different.

  Return the longest run of consecutive characters of `s` that is a palindrome. If several are equally long, any of them will do.
constraints:
  - s has 1 to 1,000 characters, each an English letter of either case or a digit.
hints:
  - What is left of a palindrome when you remove both of its ends?
  - So every palindrome can be grown outward from its middle. How many middles are there?
  - A middle is a character or the gap between two. Grow from each for as long as the two ends match.
target: { time: n^2, memory: 1 }
editorial: |
  There are about n²/2 substrings, and testing each takes O(n³) time in all. Much of that is repeated: to test a substring is
  to test its two ends and then the substring between them.

  **The idea.** Go the other way, from the inside out. A palindrome of odd length has a character for its centre, and one of
  even length has a gap. From each of these 2n − 1 centres, step outward while the two ends match, and keep the longest result.

  **Why it is right.** The answer has some centre, and every shorter substring around that centre is a palindrome too, so the
  growth reaches it. After one mismatch nothing wider around that centre can be a palindrome, so stopping there loses nothing.

  **Cost.** O(n²) time, reached when all characters are equal, and O(1) memory. Manacher's algorithm takes O(n) time by reusing
  what it knows of the mirror image of each centre, but is rarely expected in an interview.

  **Usual mistakes.**
  - Forgetting the centres between characters, and so every palindrome of even length.
  - Taking the longest substring that `s` shares with its reverse. For `abcxyba` that is `ab`, which is no palindrome.
  - Cutting the result one character too wide. The loop stops with both ends outside the palindrome.
approaches:
  grow-from-centres.ts: Grows a palindrome from every character and every gap. O(n²) time and O(1) memory.
  manacher.ts: Starts each centre from the radius of its mirror image in the palindrome that reaches furthest. O(n) time and memory, but harder to get right.

function: longestPalindrome
params:
  s: { type: string, length: 1..1000, alphabet: a-zA-Z0-9 }
returns: string

examples:
  - input: { s: afternoon }
    output: noon
  - input: { s: pop7eye }
    output: pop
    explanation: The answer `eye` is right too.

reference: grow-from-centres.ts
expect:
  odd-only.ts: wrong-answer
  shared-with-reverse.ts: wrong-answer
