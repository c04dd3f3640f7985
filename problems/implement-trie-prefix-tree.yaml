# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Implement Trie (Prefix Tree)
aliases: [208]
difficulty: medium
topics: [trie, design, string]
statement: |
  Write a class `Trie`, a set of words that can also be asked about their beginnings.

  - The constructor makes an empty set.
  - `insert(word)` adds the word. It may be there already.
  - `search(word)` returns whether that very word has been inserted.
  - `startsWith(prefix)` returns whether some inserted word begins with `prefix`. A word begins with itself.
constraints:
  - Words and prefixes have 1 to 2,000 lower-case letters.
  - There are at most 10,000 calls.
  - The calls have at most 1,000,000 letters in all, and those to insert at most 100,000.
hints:
  - A hash set answers `search` at once. Why is `startsWith` harder?
  - Let words that begin alike share their beginning. Picture a tree with a letter on each edge, in which each node stands for a prefix.
  - Give each node a map from letter to child, and a flag that says whether a word ends there. All three methods walk down from the root.
target: { time: n, memory: n }
editorial: |
  With a plain set of words, `startsWith` has to look at every word. A second set of all prefixes is quick, but a word of L letters
  puts O(L²) letters into it.

  **The idea.** Store the prefixes as a tree, called a trie. The root is the empty prefix, and a node has a child for each letter
  that can come next. A prefix then costs one node, however long it is and however many words share it.

  **Why it is right.** `insert` walks along the word, makes the nodes that are missing, and flags the last. So a node exists just when
  its prefix begins some word, which is what `startsWith` asks. It is flagged just when the prefix is itself a word, which is what
  `search` asks.

  **Cost.** O(L) time for a call with L letters, whatever the number of words, and at most one node for each letter inserted.

  **Usual mistakes.**
  - Having no flag, so that `search` accepts any prefix.
  - Taking a node with no children for the end of a word. One word may be a prefix of another.
  - Making a new child where there is one already, which loses the words below it.
approaches:
  letter-nodes.ts: A tree with a node for each prefix, and a flag on those that are words. O(L) time for a call with L letters.
  sorted-words.ts: Keeps the words sorted, and bisects for the first that is not below the text. Little memory, but an insert may move every word.

class: Trie
methods:
  insert:
    params:
      word: { type: string, length: 1..2000, alphabet: a-z }
  search:
    params:
      word: { type: string, length: 1..2000, alphabet: a-z }
    returns: bool
  startsWith:
    params:
      prefix: { type: string, length: 1..2000, alphabet: a-z }
    returns: bool
calls: 1..10000
loose: true

examples:
  - input:
      {
        calls:
          [[Trie], [insert, cart], [startsWith, car], [search, car], [insert, car], [search, car], [startsWith, cat]],
      }
    output: [null, null, true, false, null, true, false]
    explanation: At first car is only the beginning of a word.
  - input: { calls: [[Trie], [startsWith, o], [insert, ox], [startsWith, ox], [search, oxen]] }
    output: [null, false, null, true, false]

reference: letter-nodes.ts
expect:
  words-end-at-leaves.ts: wrong-answer
  insert-clears-flags.ts: wrong-answer
  matches-anywhere.ts: wrong-answer
