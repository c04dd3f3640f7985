# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Alien Dictionary
aliases: [269]
difficulty: hard
topics: [string, graph, topological-sort]
statement: |
  A language uses the letters `a` to `z`, but in an order of its own. You are told that `words` is sorted in that language.
  As in any dictionary, the first position at which two words differ decides between them, and a word comes before the longer
  words that begin with it.

  Return the letters that occur in `words`, each once, in an order under which the list is sorted. Any such order is accepted.
  If there is none, return the empty string.
constraints:
  - There are 1 to 100 words, and a word may be repeated.
  - Each has 1 to 100 letters, from a to z.
hints:
  - Look at two words that are next to each other. Exactly what do they tell you about the alphabet?
  - Each such pair gives at most one rule, that one letter comes before another. In which two ways can the list be impossible?
  - Draw the rules as arrows, and keep taking a letter that no remaining arrow points to. Watch for cycles, and for a word that is followed by its own prefix.
target: { time: n, memory: 1 }
editorial: |
  There are 26! alphabets, so they cannot be tried in turn. But a list is sorted when each word is in order with the next, and
  each such pair says very little.

  **The idea.** At the first position where two neighbours differ, the earlier word's letter must come before the later word's.
  Nothing follows from the letters after that. If they never differ, the earlier word must not be the longer. What is left is
  to order the letters so that all the rules hold, which is a topological sort: keep taking a letter that waits for no other.

  **Why it is right.** The rules hold exactly when every pair of neighbours is in order, so any order that obeys them will do.
  If some letters are never taken, each waits for another of them, and no alphabet can satisfy such a cycle.

  **Cost.** O(n) time for n letters in all. There are at most 26 letters and 650 rules, so memory is O(1).

  **Usual mistakes.**
  - Accepting a word that comes before its own prefix, such as `abc` before `ab`.
  - Taking rules from beyond the first difference.
  - Leaving out the letters that are in no rule.
  - Counting a repeated rule twice, but storing it once.
approaches:
  ready-letters.ts: Takes one rule from each pair of neighbours, then any letter that waits for no other (Kahn's algorithm). O(n).
  depth-first.ts: Writes each letter after those that must precede it. Meeting a letter that is still open means a cycle. Also O(n).

function: alienOrder
params:
  words: { type: list, length: 1..100, items: { type: string, length: 1..100, alphabet: a-z } }
returns: string

examples:
  - input: { words: [on, od, no, dog] }
    output: ondg
    explanation: The rules are that n comes before d, and o before n. The g may go anywhere.
  - input: { words: [pa, qa, pb] }
    output: ""
    explanation: The p would have to come both before and after the q.
  - input: { words: [tea, te] }
    output: ""
    explanation: In every alphabet, te comes before tea.

reference: ready-letters.ts
expect:
  ignores-prefixes.ts: wrong-answer
  counts-rules-twice.ts: wrong-answer
