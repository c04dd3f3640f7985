# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Design Add and Search Words Data Structure
aliases: [211]
difficulty: medium
topics: [trie, design, string, depth-first-search]
statement: |
  Write a class `WordDictionary`, a set of words that can be searched with blanks, as for a crossword.

  - The constructor makes an empty set.
  - `addWord(word)` adds the word. It may be there already.
  - `search(word)` returns whether some added word matches the whole of `word`, in which each `.` stands for any one letter.
constraints:
  - A word has 1 to 25 lower-case letters. In a search, up to two of them may be dots instead.
  - There are at most 10,000 calls.
  - Comparing each search with every word of its length added before it would take at most 5,000,000 comparisons in all.
hints:
  - Which structure lets you rule out many words at once, after reading only their first letters?
  - In a trie, a letter tells you which child to go to. Where can a dot take you?
  - Search recursively from a node and a position. At a dot, try every child until one succeeds. At the end of the pattern, check that a word ends there.
target: { time: n L, memory: n }
editorial: |
  Comparing the pattern with every word takes time in proportion to the size of the dictionary, on each search.

  **The idea.** Keep the words in a trie, a tree with a node for each prefix and a flag on those that are words. A letter of the
  pattern leads to at most one child. A dot leads to all of them, so the search branches there and nowhere else.

  **Why it is right.** After i characters, the search can be at exactly those nodes whose prefixes match the first i characters of
  the pattern. That holds at the root, and each step keeps it so. At the end of the pattern, a word matches just when one of those
  nodes is flagged.

  **Cost.** O(L) time to add a word of L letters. A search with d dots follows at most 26ᵈ paths, so it takes O(26ᵈ L) time, and never
  more than the size of the trie. There is at most one node for each letter added.

  **Usual mistakes.**
  - Returning the result of the first child at a dot, without trying the others.
  - Accepting a pattern that matches only the beginning of a word, most often when it ends in a dot.
  - Keeping the flag among the children, where a dot takes it for a letter.
approaches:
  branch-at-dots.ts: Walks a trie, and tries every child at a dot. O(L) to add a word, and O(26ᵈ L) for a search with d dots.
  words-by-length.ts: Compares the pattern with every word of its length. Simple, but a search takes longer as the dictionary grows.

class: WordDictionary
methods:
  addWord:
    params:
      word: { type: string, length: 1..25, alphabet: a-z }
  search:
    params:
      word: { type: string, length: 1..25, alphabet: a-z., where: it.split(".").length <= 3 }
    returns: bool
calls: 1..10000
loose: true

examples:
  - input:
      {
        calls:
          [
            [WordDictionary],
            [addWord, lamp],
            [addWord, lime],
            [search, l.m.],
            [search, l.m],
            [search, .ime],
            [search, lame],
          ],
      }
    output: [null, null, null, true, false, true, false]
    explanation: The pattern l.m matches only the beginnings of words.
  - input: { calls: [[WordDictionary], [search, .], [addWord, x], [search, .], [search, x.]] }
    output: [null, false, null, true, false]

reference: branch-at-dots.ts
expect:
  tries-first-child.ts: wrong-answer
  last-dot-ignores-flag.ts: wrong-answer
