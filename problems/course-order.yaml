# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Course Schedule II
aliases: [course-schedule-ii, 210]
difficulty: medium
topics: [graph, topological-sort]
statement: |
  There are `numCourses` courses, numbered from 0. Each pair `[a, b]` in `prerequisites` says that course `b` must be
  taken before course `a`.

  Return all the courses in an order that respects every pair. Any such order is accepted. If there is none, return an
  empty list.
constraints:
  - There are V courses and E pairs, where 1 ≤ V ≤ 2,000 and 0 ≤ E ≤ 10,000.
  - The two courses of a pair differ, and no pair is listed twice.
hints:
  - Draw an arrow from each course to those that need it. When is there no order at all?
  - Which courses can come first? What changes once you have taken one?
  - Count each course's missing prerequisites, and keep a queue of those whose count is 0. If the queue runs dry early, there is a cycle.
target: { time: V + E, memory: V + E }
editorial: |
  A course can be taken once all that it needs is taken. The plain method scans every course and pair for such a course,
  takes it, and scans again, which costs O(courses × pairs).

  **The idea.** Taking a course can only free the courses that need it. So keep, for each course, a count of its missing
  prerequisites and a list of the courses that wait for it. Start a queue with the courses whose count is 0. Take one, lower
  the counts of those that wait for it, and queue any that reach 0. This is Kahn's algorithm for a topological order.

  **Why it is right.** A course is queued only after all its prerequisites, so the order respects every pair. If the queue
  runs dry early, each course that is left needs another that is left. Following those needs must come back to some course,
  and no order can satisfy such a cycle.

  **Cost.** Each course is queued once and each pair lowers one count: O(courses + pairs) time and memory.

  **Usual mistakes.**
  - Reading `[a, b]` the wrong way round, which reverses the order.
  - Returning the courses taken so far when there is a cycle.
  - Leaving out courses that appear in no pair.
  - In a depth-first search, taking any course seen before for a cycle. Only one that is still on the current path is.
approaches:
  ready-queue.ts: Takes any course whose prerequisites are all taken (Kahn's algorithm). O(courses + pairs), with no recursion.
  depth-first.ts: Takes each course after visiting its prerequisites; meeting a course that is still open means a cycle. Also O(courses + pairs).
  every-path.ts: The same search, but it explores finished courses again. There can be exponentially many paths, so it is too slow.

function: findOrder
params:
  numCourses: { type: int, range: 1..2000 }
  prerequisites:
    type: list
    picture: directed-edges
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
loose: true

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
