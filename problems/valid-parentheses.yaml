# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Valid Parentheses
aliases: [20]
difficulty: easy
topics: [string, stack]
statement: |
  The string `s` holds only round, square and curly brackets. Return whether it is balanced.

  It is balanced if all its brackets can be put in pairs, each an opening bracket and a later closing one of the same
  kind, so that no two pairs cross. One pair may lie inside another, or beside it.
constraints:
  - s has 1 to 10,000 characters, each one of ( ) [ ] { }.
hints:
  - When you reach a closing bracket, which one of the open brackets must it close?
  - The bracket opened last is closed first. Which structure works that way?
  - Push the opening brackets on a stack, and pop one for each closing bracket. Think of an empty stack, and of what is left at the end.
target: { time: n, memory: n }
editorial: |
  A balanced string that is not empty always has a pair side by side, and erasing that pair leaves it balanced. Erasing pairs
  until none is left therefore decides the question, but takes O(n²) time on deep nesting.

  **The idea.** Do the erasing in one pass. Keep a stack of the closing brackets that are still owed. An opening bracket pushes
  its partner, and a closing bracket has to be the one on top, which it removes.

  **Why it is right.** A closing bracket can only pair with the latest one still open: any other choice would leave that one to
  close later, and the pairs would cross. So there is never a choice, and the string is balanced exactly when every forced pair
  matches and nothing is owed at the end.

  **Cost.** O(n) time and memory.

  **Usual mistakes.**
  - Counting each kind by itself, which accepts crossed pairs such as `{(})`.
  - Popping an empty stack, or passing over a closing bracket that has no partner.
  - Forgetting to check that the stack is empty at the end.
approaches:
  stack.ts: Keeps a stack of the closing brackets that are still owed. O(n) time and memory.
  erase-pairs.ts: Erases adjacent pairs until none is left. Easy to believe, but O(n²) on deep nesting, which these bounds still allow.

function: isValid
params:
  s: { type: string, length: 1..10000, alphabet: "()[]{}" }
returns: bool
stdin: [s]
loose: true

examples:
  - input: { s: "{[]()}[]" }
    output: true
  - input: { s: "[(})" }
    output: false

reference: stack.ts
expect:
  counts-only.ts: wrong-answer
  leaves-some-open.ts: wrong-answer
  skips-stray-closer.ts: wrong-answer
