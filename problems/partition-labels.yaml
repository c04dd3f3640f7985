# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Partition Labels
aliases: [763]
difficulty: medium
topics: [string, greedy, hash-table, two-pointers]
statement: |
  Cut the string `s` into as many pieces as you can, so that no letter occurs in two different pieces. The letters stay in
  their order.

  Return the lengths of the pieces, from left to right.
constraints:
  - s has 1 to 500 letters, each from a to z.
hints:
  - The first piece holds the first letter. How far must it go, at the least?
  - It must go to that letter's last occurrence, and then to the last occurrence of each letter that it took in on the way.
  - Note the last index of every letter. Walk along with the largest such index so far, and cut when you stand on it.
target: { time: n, memory: 1 }
editorial: |
  A cut is allowed when no letter occurs on both sides of it. Testing each place afresh takes O(n²) time.

  **The idea.** First note where each letter occurs for the last time. Then walk through the string and keep `end`, the latest
  last occurrence of any letter seen so far. When the walk gets to `end`, cut.

  **Why it is right.** If `end` lies ahead, some letter that you have seen comes again, so a cut here is not allowed. If you
  stand on `end`, none does, so it is. Whether one cut is allowed does not depend on the others, so making all of them gives the
  most pieces.

  **Cost.** Two passes, O(n) time. The table has 26 entries, so the memory is O(1).

  **Usual mistakes.**
  - Ending a piece at the last occurrence of its first letter, though other letters inside it go farther.
  - Stretching the piece once only. The letters that it gains may stretch it again.
  - Returning the places of the cuts instead of the lengths.
approaches:
  last-occurrence.ts: Cuts wherever every letter so far has had its last occurrence. O(n) time and O(1) memory.
  test-each-cut.ts: Tests each place for a letter on both sides. O(n²) time, which passes at these bounds.

function: partitionLabels
params:
  s: { type: string, length: 1..500, alphabet: a-z }
returns: { type: list, items: int }
loose: true

examples:
  - input: { s: pepperonion }
    output: [5, 1, 5]
    explanation: The pieces are peppe, r and onion.
  - input: { s: xyxzyz }
    output: [6]
    explanation: The x's enclose a y, and the y's enclose a z.

reference: last-occurrence.ts
expect:
  first-letter-only.ts: wrong-answer
  stretches-once.ts: wrong-answer
  forgets-the-farthest.ts: wrong-answer
