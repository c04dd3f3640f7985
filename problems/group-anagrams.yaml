# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Group Anagrams
aliases: [49]
difficulty: medium
topics: [string, hash-table]
statement: |
  Two words are anagrams when they use the same letters, each the same number of times.

  Split `strs` into groups, so that two words share a group exactly when they are anagrams. A word may be empty, and a
  word that is listed several times appears that many times in its group.

  Return the groups. They may come in any order, and so may the words within each.
constraints:
  - There are 1 to 10,000 words.
  - Each has 0 to 100 letters, from a to z.
hints:
  - Comparing every word with every other is too slow. Look for something that anagrams share and no other words do.
  - What do two anagrams look like once their letters are sorted, or counted?
  - Use the sorted letters, or the 26 counts with separators between them, as the key of a map of groups.
target: { time: n k, memory: n k }
editorial: |
  Testing each word against every group so far takes O(n²) comparisons when most words stand alone.

  **The idea.** Give each word a key that its anagrams share and no other word has, and let a hash map gather equal keys.
  The word's letters in sorted order are such a key. So are its 26 letter counts, which need no sorting.

  **Why it is right.** Two words are anagrams exactly when all their counts agree. So the groups are right as long as the key
  loses nothing: different counts must never give the same key.

  **Cost.** Each letter is read once, so O(nk) time and memory for n words of k letters. Sorted keys cost a further factor
  of log k.

  **Usual mistakes.**
  - Joining the counts with nothing between them, so that 1, 11 reads like 11, 1.
  - Using a sum of codes, or a product of primes that overflows, as the key. Different words collide.
  - Using an array as the key in Java or JavaScript, where arrays are compared by identity.
  - Keeping each group in a set, which drops repeated words.
approaches:
  letter-counts.ts: Keys each word by its 26 letter counts. O(nk) time for n words of k letters.
  sorted-letters.ts: Keys each word by its sorted letters. O(nk log k) time, but shorter, and it suits any alphabet.
  compare-with-groups.ts: Tests each word against the first word of every group so far. It needs no key, but O(n²) comparisons are too slow.

function: groupAnagrams
params:
  strs: { type: list, length: 1..10000, items: { type: string, length: 0..100, alphabet: a-z } }
returns: { type: list, items: { type: list, items: string } }
compare: unordered-deep
loose: true

examples:
  - input: { strs: [stop, loop, pots, polo, slop, tops] }
    output: [[stop, pots, tops], [loop, polo], [slop]]
  - input: { strs: [aab, abb, aab] }
    output: [[aab, aab], [abb]]
  - input: { strs: [""] }
    output: [[""]]

reference: letter-counts.ts
expect:
  compare-with-groups.ts: time-limit
  sum-of-codes.ts: wrong-answer
  counts-run-together.ts: wrong-answer
  product-of-primes.ts: wrong-answer
