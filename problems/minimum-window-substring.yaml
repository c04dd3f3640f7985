# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Minimum Window Substring
aliases: [76]
difficulty: hard
topics: [string, sliding-window, hash-table]
statement: |
  A run of adjacent letters in `s` covers `t` if it has every letter of `t` at least as often as `t` does, in any order. A capital
  differs from its small letter.

  Return the shortest run that covers `t`, or the empty string if none does.
constraints:
  - s and t each have 1 to 100,000 letters, from A to Z and a to z. t may be the longer.
  - The answer is unique. If several runs are the shortest, they read the same.
hints:
  - If a window covers `t`, so does any wider one. So as its end moves right, its best start never moves left.
  - Extend the window until it covers `t`, then shorten it from the left for as long as it still does.
  - Keep how many copies of each letter are still lacking, and their total. The window covers `t` when the total is 0.
target: { time: n, memory: 1 }
editorial: |
  Scanning from every start until `t` is covered takes O(n²) time, and each scan repeats nearly all of the one before.

  **The idea.** Keep one window. Add a letter on the right; then, while the window covers `t`, note it and drop a letter on the
  left. To test that at once, keep for each letter how many copies are lacking, which is negative for a surplus, and the total
  of what is missing. A surplus letter leaves the total alone, whether it enters or leaves.

  **Why it is right.** A start is dropped only at the first end with which it covers `t`, and that window, the shortest from this
  start, has just been noted. From a start that is never dropped, no window covers `t`.

  **Cost.** Each letter enters once and leaves at most once, so the time is linear in the two lengths. There are 52 counters.

  **Usual mistakes.**
  - Treating `t` as a set, although its letters may repeat.
  - Counting surplus copies of a letter towards the total.
  - Copying the substring at every improvement. Keep its start and length.
  - Comparing two `Integer` counts with `==` in Java, which fails above 127.
approaches:
  sliding-window.ts: Extends the window until it covers t, and shortens it while it does. O(n) time and constant memory.
  bisect-length.ts: Bisects the answer's length, and tests each with a window of fixed length. O(n log n) time.

function: minWindow
params:
  s: { type: string, length: 1..100000, alphabet: A-Za-z }
  t: { type: string, length: 1..100000, alphabet: A-Za-z }
returns: string

examples:
  - input: { s: mathematics, t: tta }
    output: themat
    explanation: 'Both copies of the letter "t" are needed, and there is an "a" between them.'
  - input: { s: Window, t: wn }
    output: ndow
    explanation: The capital W is another letter.
  - input: { s: glass, t: all }
    output: ""

reference: sliding-window.ts
expect:
  ignores-repeats.ts: wrong-answer
  first-cover.ts: wrong-answer
  misses-whole-string.ts: wrong-answer
