# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: First Bad Version
aliases: [278]
difficulty: easy
topics: [binary-search]
statement: |
  A product has the versions 1 to `n`. One of them brought in a bug, which every later version has too. The judge supplies
  `isBadVersion(version)`, which tells whether a version has the bug. Return the first version that has it, with few calls.

  A case gives that version as `bad`. Your function is given only `n`.
constraints:
  - 1 ≤ bad ≤ n ≤ 2³¹ − 1, so the last version always has the bug.
  - isBadVersion may be called at most 1,000 times in a case.
hints:
  - Suppose that some version turns out to be good. What does that tell you about the versions before it?
  - The versions are a run of good ones and then a run of bad ones. Which one should you test to learn the most?
  - Keep a range that holds the answer, and test its middle. A bad middle stays in the range, and a good one does not.
target: { time: log n, memory: 1 }
editorial: |
  Testing 1, 2, 3 and so on finds the first bad version, but may take two billion calls.

  **The idea.** One call says something about many versions. If a version is good, so are all before it, and if it is bad,
  so are all after it. Testing the middle of the candidates therefore rules out half of them.

  **Why it is right.** Keep a range `low..high` that holds the answer, at first 1 to `n`. If the middle is bad, the answer is
  the middle or lower, so `high` becomes the middle. If it is good, `low` becomes the version after it. The middle is rounded
  down and so lies below `high`, which means that the range shrinks either way. Its last version is the answer.

  **Cost.** At most 31 calls, or O(log n) time, and O(1) memory.

  **Usual mistakes.**
  - Working out `(low + high) / 2` in 32 bits, where the sum can overflow. `low + (high - low) / 2` cannot.
  - Dropping a bad middle from the range without remembering it. It may be the first bad one.
  - Returning the last version tested, which may be the last good one.
approaches:
  bisect.ts: Halves the range of candidates with each call. O(log n) time and O(1) memory.
  double-the-step.ts: Strides forward in steps that double, then in steps that halve. O(log bad) calls, which is better when the bug came early.

function: firstBadVersion
params:
  n: { type: int, range: 1..2**31 - 1 }
  bad: { type: int, range: 1..n, hidden: true }
callbacks:
  isBadVersion:
    params: { version: int }
    returns: bool
    answer: version >= bad
    budget: 1000
    class: VersionControl
returns: int
loose: true

examples:
  - input: { n: 9, bad: 6 }
    output: 6
  - input: { n: 40, bad: 1 }
    output: 1

reference: bisect.ts
expect:
  sum-in-32-bits.ts: wrong-answer
  drops-bad-middle.ts: wrong-answer
  returns-last-tested.ts: wrong-answer
