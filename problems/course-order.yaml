# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Course Schedule II
difficulty: medium
topics: [graph, topological-sort]
statement: |
  There are `numCourses` courses, numbered from 0. Each pair `[a, b]` in `prerequisites` says that course `b` must be
  taken before course `a`.

  Return all the courses in an order that respects every pair. Any such order is accepted. If there is none, return an
  empty list.
hints:
  - Draw an arrow from each course to those that need it. When is there no order at all?
  - Which courses can come first? What changes once you have taken one?
  - Count each course's missing prerequisites, and keep a queue of those whose count is 0. If the queue runs dry early, there is a cycle.
approaches:
  ready-queue.ts: Takes any course whose prerequisites are all taken (Kahn's algorithm). O(courses + pairs), with no recursion.
  depth-first.ts: Takes each course after visiting its prerequisites; meeting a course that is still open means a cycle. Also O(courses + pairs).
  every-path.ts: The same search, but it explores finished courses again. There can be exponentially many paths, so it is too slow.

function: findOrder
params:
  numCourses: { type: int, range: 1..2000 }
  prerequisites:
    type: list
    length: 0..Math.min(numCourses * (numCourses - 1), 10000)
    distinct: true
    items:
      type: list
      length: 2
      distinct: true
      items: { type: int, range: 0..numCourses - 1 }
returns: { type: list, items: int }
stdin: [numCourses prerequisites.length, prerequisites]
size: numCourses + prerequisites.length

examples:
  - input: { numCourses: 4, prerequisites: [[0, 2], [3, 0], [1, 2]] }
    output: [2, 0, 1, 3]
    explanation: "[2, 1, 0, 3] and [2, 0, 3, 1] are right too."
  - input: { numCourses: 2, prerequisites: [[0, 1], [1, 0]] }
    output: []
    explanation: Each course needs the other.

reference: ready-queue.ts
expect:
  every-path.ts: time-limit
  partial-order.ts: wrong-answer
  seen-means-cycle.ts: wrong-answer
  skips-lone-courses.ts: wrong-answer
