# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Valid Parentheses
difficulty: easy
topics: [string, stack]
statement: |
  The string `s` holds only round, square and curly brackets. Return whether it is balanced.

  It is balanced if all its brackets can be put in pairs, each an opening bracket and a later closing one of the same
  kind, so that no two pairs cross. One pair may lie inside another, or beside it.
hints:
  - When you reach a closing bracket, which one of the open brackets must it close?
  - The bracket opened last is closed first. Which structure works that way?
  - Push the opening brackets on a stack, and pop one for each closing bracket. Think of an empty stack, and of what is left at the end.
approaches:
  stack.ts: Keeps a stack of the closing brackets that are still owed. O(n) time and memory.
  erase-pairs.ts: Erases adjacent pairs until none is left. Easy to believe, but O(n²) on deep nesting, which these bounds still allow.

function: isValid
params:
  s: { type: string, length: 1..10000, alphabet: "()[]{}" }
returns: bool
stdin: [s]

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
