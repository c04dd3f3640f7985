# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Word Break
aliases: [139]
difficulty: medium
topics: [string, hash-table, dynamic-programming]
statement: |
  Return whether `s` can be cut into pieces that are all words of `wordDict`, with no letter left over. A word may be used any
  number of times, or not at all.
constraints:
  - s has 1 to 300 lowercase letters.
  - There are 1 to 1,000 different words, each of 1 to 20 lowercase letters.
  - In the time and memory to aim for, n is the length of s, m the number of words and k the length of the longest.
hints:
  - Neither the longest nor the shortest word that fits is always the right one to start with.
  - Once some words have covered the first `i` letters, does it matter which words they were?
  - Mark each position at which a cut can fall. One can if a word ends there and a cut can fall at that word's start.
target: { time: n m k, memory: n + m k }
editorial: |
  Trying every word at the front and recursing on the rest is right. But with words such as `a` and `aa`, and a long run of
  `a` that ends in `b`, it fails on the same rest in exponentially many ways.

  **The idea.** All that matters about a partial cutting is how far it has got. Let `canCut[end]` say whether the first `end`
  letters can be cut into words. It is true for 0. For a later `end`, it is true if some `start` has `canCut[start]` and the
  letters between them are a word. Only starts within the longest word's length need be tried.

  **Why it is right.** Any cutting of a prefix has a last word, and what precedes that word is a cutting of a shorter prefix,
  which has been decided already.

  **Cost.** Take n letters, and m words of up to k letters. Building a set of the words takes O(mk) time and memory, and each
  position makes k look-ups of O(k) each, so O(mk + nk²) time in all. Comparing every word at every position takes O(nmk), which is
  also fast enough.

  **Usual mistakes.**
  - Committing to the first or the longest word that fits.
  - Remembering only the positions that succeed. It is the failures that repeat.
  - Deleting words from inside the string, which joins letters that were not neighbours.
approaches:
  cut-points.ts: Decides each prefix from the shorter ones, with the words in a set. O(nk² + mk) time.
  search-positions.ts: Searches the positions that words lead to, visiting each once. O(nmk) time, and no set of words.
  plain-recursion.ts: Tries every word at the front and remembers nothing. Exponential, and far too slow.

function: wordBreak
params:
  s: { type: string, length: 1..300, alphabet: a-z }
  wordDict:
    type: list
    length: 1..1000
    distinct: true
    items: { type: string, length: 1..20, alphabet: a-z }
returns: bool
loose: true

examples:
  - input: { s: seashoresea, wordDict: [seas, shore, sea] }
    output: true
    explanation: sea, shore and sea again.
  - input: { s: sunset, wordDict: [suns, set, un] }
    output: false

reference: cut-points.ts
expect:
  plain-recursion.ts: time-limit
  longest-first.ts: wrong-answer
  deletes-words.ts: wrong-answer
