# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Classify Strings
difficulty: medium
topics: [string, dynamic-programming]
statement: |
  A word is bad if it has three vowels in a row or five consonants in a row, and good otherwise. The vowels are `a`,
  `e`, `i`, `o` and `u`. Every other letter, `y` included, is a consonant.

  The string `s` is made of lower-case letters and question marks. Each `?` stands for any one letter.

  Return `"bad"` if the word is bad however the question marks are filled in, `"good"` if it is good however they are
  filled in, and `"mixed"` if it can come out either way.
constraints:
  - s has 1 to 50 characters, each a lower-case letter or a question mark.
hints:
  - "Ask two separate questions: can the word be made bad, and can it be made good?"
  - A question mark can be forced. After two vowels only a consonant keeps the word good, and that may force the next one.
  - All that matters about a prefix is the run that it ends in, one or two vowels or one to four consonants. Keep the set of runs that are possible so far.
target: { time: n, memory: 1 }
editorial: |
  Only the kind of a letter matters, so each question mark has two choices. Trying them all is right, but 50 marks make 2⁵⁰
  words.

  **The idea.** Most of those words are alike. Whether a good prefix turns bad later depends only on the run that it ends in:
  one or two vowels, or one to four consonants. So read the string once, and keep the set of runs in which a good prefix can
  end. A letter lengthens each run of its own kind and replaces each of the other kind with a run of one. A question mark does both.

  **Why it is right.** Every way of filling in the marks is followed until it first reaches three vowels or five consonants.
  When one does, note that the word can be bad, and drop that run. If the set is empty at the end, no filling stayed good, and
  the answer is `bad`. Otherwise it is `mixed` if a run was ever dropped, and `good` if none was.

  **Cost.** The set has at most six members, so O(n) time and O(1) memory.

  **Usual mistakes.**
  - Trying only all vowels and all consonants. A good word may need some of each.
  - Judging each mark alone. In `aa?bbb?aa` the first must be a consonant, which leaves the second no good choice.
  - Answering `mixed` as soon as a mark can make the word bad. A later part may be bad whatever you choose.
  - Counting `y` as a vowel.
approaches:
  possible-runs.ts: Carries the set of runs that a good prefix can end in. O(n) time, and it suits any rule about runs.
  shortest-and-longest.ts: Keeps only the shortest and the longest run of each kind. O(n) time with four numbers, but it takes an argument to trust.
  try-both.ts: Fills in each question mark both ways. Plainly right, but O(2ⁿ) time is too slow.

function: classifyStrings
params:
  s: { type: string, length: 1..50, alphabet: "a-z?" }
returns: { type: string, oneOf: [good, bad, mixed] }
stdin: [s]

examples:
  - input: { s: kata }
    output: good
  - input: { s: queue }
    output: bad
  - input: { s: "bo?at" }
    output: mixed
    explanation: A vowel makes three in a row, and a consonant does no harm.
  - input: { s: "ee?ngth" }
    output: bad
    explanation: A vowel makes three in a row, and a consonant makes five.

reference: possible-runs.ts
expect:
  try-both.ts: time-limit
  all-or-nothing.ts: wrong-answer
  one-mark-at-a-time.ts: wrong-answer
  y-is-a-vowel.ts: wrong-answer
