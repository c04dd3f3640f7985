# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Permutation in String
aliases: [567]
difficulty: medium
topics: [string, sliding-window, hash-table]
statement: |
  Return whether some run of adjacent letters in `s2` has exactly the letters of `s1`, each as often, in any order.
constraints:
  - s1 and s2 each have 1 to 10,000 letters, from a to z. s1 may be the longer.
hints:
  - There are far too many orders to try. What do they all have in common?
  - You are looking for a window of `s2`, as long as `s1`, with the same count of each letter.
  - When the window moves one step, only two counts change. Update those rather than counting again.
target: { time: n, memory: 1 }
editorial: |
  Searching for every order of `s1` is hopeless beyond ten letters or so. Sorting or counting each window of `s2` afresh is
  far better, but still quadratic.

  **The idea.** Slide a window as long as `s1` along `s2`, and keep for each letter how many copies it still lacks. One step
  takes in a letter and lets one go, so it changes two of those numbers.

  **Why it is right.** A run is a rearrangement of `s1` exactly when its counts are the same, which is when all 26 numbers are 0.
  Such a run is as long as `s1`, and the window visits every run of that length.

  **Cost.** 26 comparisons a step, so O(n) time, and O(1) memory. Keeping track of how many numbers are not 0 saves the 26.

  **Usual mistakes.**
  - Leaving out the first window or the last.
  - Reading past the end when `s1` is longer than `s2`.
  - Comparing sets of letters, or sums of their codes, rather than counts.
  - Joining the counts into a string with nothing between them, so that 1, 11 reads like 11, 1.
approaches:
  sliding-counts.ts: Slides a window of fixed length, and updates two counts a step. O(n) time and constant memory.
  no-surplus.ts: Keeps the longest window in which no letter is in surplus, and waits for it to be as long as s1. O(n) whatever the alphabet.

function: checkInclusion
params:
  s1: { type: string, length: 1..10000, alphabet: a-z }
  s2: { type: string, length: 1..10000, alphabet: a-z }
returns: bool

# Sorting every window is slow, but is meant to pass.
limits: { time: 8s }
loose: true

examples:
  - input: { s1: tea, s2: theatre }
    output: true
    explanation: The run "eat" has the same letters.
  - input: { s1: noon, s2: notion }
    output: false
    explanation: All four letters are there, but not side by side.

reference: sliding-counts.ts
expect:
  counts-run-together.ts: wrong-answer
  misses-last-window.ts: wrong-answer
  sum-of-codes.ts: wrong-answer
  restarts-on-surplus.ts: wrong-answer
