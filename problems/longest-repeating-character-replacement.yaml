# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Longest Repeating Character Replacement
aliases: [424]
difficulty: medium
topics: [string, sliding-window, hash-table]
statement: |
  You may change up to `k` letters of `s`, each to any capital you like. Return the length of the longest run of one letter
  that you can make.
constraints:
  - s has 1 to 100,000 letters, from A to Z.
  - k is at least 0, and at most the length of s.
hints:
  - Given a stretch of the string, how many changes does it take to make it all one letter?
  - Its length, less the count of its commonest letter. If a stretch needs too many, so does any stretch that contains it.
  - Slide a window along with a count of each letter. Add a letter on the right, and drop one on the left when more than `k` changes would be needed.
target: { time: n, memory: 1 }
editorial: |
  A stretch can be made all one letter when its length, less the count of its commonest letter, is at most `k`. Testing every
  stretch takes O(n²) time, even with running counts.

  **The idea.** Only a stretch longer than the best so far is of interest, so slide a window that never shrinks. Keep `most`, the
  highest count that any letter has had in it. Add a letter on the right, and if the window is now longer than `most + k`,
  drop one on the left. Its final length is the answer.

  **Why it is right.** `most` may be out of date, but some window no longer than `most + k` once held that many copies of a
  letter. Widened to the present length, it needs at most `k` changes, so the length is never too great. Nor is it too small:
  when the window lies inside a longer stretch that can be mended, it needs at most `k` changes itself, so it grows instead of
  sliding, until it has covered that stretch.

  **Cost.** O(n) time, and 26 counters.

  **Usual mistakes.**
  - Making the run out of the window's first letter. The best run may begin with a changed letter.
  - Using the count of the letter just added, rather than the highest count.
  - Returning `most + k`, which can be more than the length of the string.
approaches:
  growing-window.ts: Slides a window that grows whenever a letter reaches a new highest count. O(n) time, in one pass.
  window-per-letter.ts: For each letter, finds the longest window with at most k others. Up to 26 passes, but easier to prove right.

function: characterReplacement
params:
  s: { type: string, length: 1..100000, alphabet: A-Z }
  k: { type: int, range: 0..s.length }
returns: int
loose: true

examples:
  - input: { s: REFERENCE, k: 2 }
    output: 5
    explanation: Changing the F and the R in EFERE gives EEEEE.
  - input: { s: BALLOON, k: 0 }
    output: 2

reference: growing-window.ts
expect:
  keeps-first-letter.ts: wrong-answer
  commonest-overall.ts: wrong-answer
  longer-than-the-string.ts: wrong-answer
