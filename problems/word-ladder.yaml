# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Word Ladder
aliases: [127]
difficulty: hard
topics: [string, graph, breadth-first-search, hash-table]
statement: |
  Turn `beginWord` into `endWord` by changing one letter at a time. After each change the word has to be in `wordList`.
  `beginWord` itself need not be.

  Return the number of words in the shortest such ladder, counting both ends, or 0 if there is none.
constraints:
  - All the words have the same length, of 1 to 10 letters from a to z.
  - The list has 1 to 5,000 words, all different.
  - beginWord differs from endWord.
hints:
  - Think of the words as the nodes of a graph. What are its edges, and what are you asked for?
  - Breadth-first search finds shortest paths. Can you find a word's neighbours without comparing it with the whole list?
  - Try all 26 letters in each position, and look the result up in a set. Remove a word from the set as soon as you queue it.
target: { time: n, memory: n }
editorial: |
  Join two words when they differ in one letter, and a ladder is a path in that graph. Trying every path takes exponential
  time. Even building the graph by comparing all pairs of w words of length k takes O(w² · k).

  **The idea.** Search breadth first, and make up the neighbours instead of looking for them. A word has only 25k possible
  neighbours, and a set tells which of them are in the list. Removing a word from the set marks it as reached.

  **Why it is right.** Layer d of the search holds exactly the words whose shortest ladder has d words. A word that has been
  reached is no use to a later layer, since any ladder through it could start in the shorter way.

  **Cost.** Each word is expanded once, into 26k words of k letters: O(w · k²) time, which is linear in the input as k ≤ 10.
  Memory is O(w · k).

  **Usual mistakes.**
  - Counting changes instead of words.
  - Stepping to `endWord` when it is not in the list.
  - Searching depth first, which finds a ladder but not the shortest.
  - Looking words up in the list itself, or removing them only when they leave the queue.
approaches:
  change-each-letter.ts: A breadth-first search that tries every letter in every position. O(26 · k²) a word.
  wildcard-groups.ts: Files each word under its k patterns with one letter hidden, such as c*t, and searches through those groups. O(k²) a word, and more memory.

function: ladderLength
params:
  k: { type: int, range: 1..10, pass: false }
  beginWord: { type: string, length: k, alphabet: a-z }
  endWord: { type: string, length: k, alphabet: a-z, where: it !== beginWord }
  wordList:
    type: list
    length: 1..Math.min(26 ** k, 5000)
    distinct: true
    items: { type: string, length: k, alphabet: a-z }
returns: int
loose: true

examples:
  - input: { beginWord: pan, endWord: wet, wordList: [pin, pat, wit, pet, win, wet] }
    output: 4
    explanation: The shortest is pan, pat, pet, wet. The way through pin, win and wit takes five words.
  - input: { beginWord: map, endWord: mop, wordList: [mat, top] }
    output: 0
    explanation: The last word is not in the list.

reference: change-each-letter.ts
expect:
  depth-first.ts: wrong-answer
  end-need-not-be-listed.ts: wrong-answer
