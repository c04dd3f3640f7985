# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Min Stack
aliases: [155]
difficulty: medium
topics: [design, stack]
statement: |
  Write a class `MinStack`, a stack of integers that can also tell its smallest value. It starts empty.

  - `push(val)` puts `val` on top.
  - `pop()` removes the top value.
  - `top()` returns the top value.
  - `getMin()` returns the smallest value now in the stack.

  Only `push` is ever called on an empty stack. Aim for constant time in all four methods, though a `getMin` that
  searches the stack passes too.
constraints:
  - val is any signed 32-bit integer, from −2³¹ to 2³¹ − 1.
  - There are at most 30,000 calls.
  - pop, top and getMin are never called on an empty stack.
hints:
  - One variable for the minimum works until the minimum is popped. What would you need to know then?
  - Nothing under a value changes for as long as that value is in the stack.
  - Store with each value the minimum of the stack at the moment it was pushed.
target: { time: n, memory: n }
editorial: |
  Searching the stack in `getMin` takes O(n) time a call. A single variable for the minimum is quick, until that value is popped
  and you need the minimum from before it came.

  **The idea.** Keep all the earlier minimums. With each value, store the minimum of the stack up to and including it: the
  smaller of the value itself and the minimum stored just below.

  **Why it is right.** A stack changes only at its top, so nothing under a value changes while that value is there. The minimum
  stored with it stays true, and the one at the top is that of the whole stack.

  **Cost.** O(1) time a call, and O(n) memory.

  **Usual mistakes.**
  - Keeping a second stack of new minimums only, and not pushing ties. Popping one copy then loses the other.
  - Storing differences from the minimum in 32 bits. They need 33.
  - Comparing two `Integer` objects with `==` in Java, which works only for small values.
approaches:
  running-minimum.ts: Stores beside each value the minimum up to it. O(1) a call and no special cases, for twice the memory.
  record-lows.ts: Keeps a second stack of only the values that were a minimum when pushed. O(1) a call and usually less memory, but ties need care.
  scan.ts: Searches the whole stack in `getMin`. That is O(n) a call, which passes at these bounds but misses the point.

class: MinStack
methods:
  push:
    params:
      val: { type: int, range: -2147483648..2147483647 }
  pop: { when: count.push > count.pop }
  top: { returns: int, when: count.push > count.pop }
  getMin: { returns: int, when: count.push > count.pop }
calls: 1..30000

# Searching the whole stack in getMin is slow, but is meant to pass.
limits: { timeIn: { python: 16s } }
loose: true

examples:
  - input: { calls: [[MinStack], [push, 5], [push, 8], [push, 2], [getMin], [pop], [getMin], [top]] }
    output: [null, null, null, null, 2, null, 5, 8]
    explanation: Once the 2 is popped, the minimum is 5 again.
  - input: { calls: [[MinStack], [push, -1], [pop], [push, 4], [getMin]] }
    output: [null, null, null, null, 4]

reference: running-minimum.ts
expect:
  forgets-ties.ts: wrong-answer
  overflowing-gaps.ts: wrong-answer
