# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Regular Expression Matching
aliases: [10]
difficulty: hard
topics: [string, dynamic-programming]
statement: |
  In the pattern `p`, a letter stands for itself and a dot stands for any one letter. Either may be followed by a star, and the
  two together then stand for any number of copies of it, even none. So `.*` stands for any text at all.

  Return whether `p` describes the whole of `s`. Do without a library's regular expressions, though that is not judged.
constraints:
  - s has 1 to 20 lowercase letters.
  - p has 1 to 20 characters, each a lowercase letter, a dot or a star.
  - Every star comes directly after a letter or a dot.
  - In the time and memory to aim for, m and n are the lengths of s and p.
hints:
  - Without stars you could compare one character at a time. Treat a star and the character before it as one item.
  - A starred item is either finished with, or takes one more letter and stays. You cannot tell in advance which is right.
  - Decide, for each position in `s` and each in `p`, whether the rest of the one matches the rest of the other.
target: { time: m n, memory: m n }
editorial: |
  A recursion can try every number of letters for every star. With many stars that fit the same letters, it reaches the same
  positions in exponentially many ways.

  **The idea.** Let `matches[i][j]` say whether `s` from `i` on is described by `p` from `j` on. The used-up pattern matches only
  the used-up text. Say that `p[j]` fits if there is a letter `s[i]` and `p[j]` is that letter or a dot. With no star after it,
  `p[j]` must fit and `matches[i+1][j+1]` must hold. With a star, either the item is skipped, which is `matches[i][j+2]`, or it
  fits and stays for more, which is `matches[i+1][j]`.

  **Why it is right.** A starred item takes no letter or at least one, and after one it is free to take any number again. So the two
  cases cover every count. Each entry depends only on later positions, so the table can be filled from the end.

  **Cost.** O(mn) time and memory, for m letters and a pattern of n characters.

  **Usual mistakes.**
  - Letting a star take all that it can. `a*ab` needs it to leave one `a`.
  - Stopping when the text runs out, though a rest such as `b*c*` still matches nothing.
  - Letting a dot match past the end of the text.
  - Reading a star as "any text", as in file names.
approaches:
  table.ts: Decides every rest of the text against every rest of the pattern. O(mn) time and memory.
  possible-positions.ts: Reads the pattern an item at a time, and keeps the positions in the text that it can have reached. O(mn) time and O(m) memory.

function: isMatch
params:
  s: { type: string, length: 1..20, alphabet: a-z }
  p: { type: string, length: 1..20, pattern: '([a-z.]\*?)+' }
returns: bool
# At these bounds a recursion that remembers nothing is meant to pass, even in a slow language.
limits: { time: 4s }
loose: true

examples:
  - input: { s: moon, p: "mx*o*.n" }
    output: true
    explanation: "`x*` takes nothing, `o*` takes one `o`, and the dot takes the other."
  - input: { s: moons, p: "mo*n" }
    output: false
    explanation: The last letter is left over.

reference: table.ts
expect:
  greedy-star.ts: wrong-answer
  stops-with-text.ts: wrong-answer
