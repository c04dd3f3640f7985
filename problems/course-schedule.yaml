# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Course Schedule
aliases: [207]
difficulty: medium
topics: [graph, topological-sort]
statement: |
  There are `numCourses` courses, numbered from 0. Each pair `[a, b]` in `prerequisites` says that course `b` must be
  taken before course `a`.

  Return whether there is an order in which you can take them all.
constraints:
  - There are V courses and E pairs, where 1 ≤ V ≤ 2,000 and 0 ≤ E ≤ 5,000.
  - No pair is listed twice. A pair may name one course twice, and that course can then never be taken.
hints:
  - Draw an arrow from each course to those that need it. What shape in the drawing makes the task impossible?
  - Taking a course whose prerequisites are all taken never does harm. What if you keep doing that?
  - Count each course's missing prerequisites, and keep a queue of those whose count is 0. See whether every course passes through it.
target: { time: V + E, memory: V + E }
editorial: |
  The courses can all be taken unless some of them need each other in a cycle. Following every chain of prerequisites to see
  whether it returns is right, but there can be exponentially many chains.

  **The idea.** Take courses for as long as you can. Keep a count of each course's missing prerequisites, and a queue of the
  courses whose count is 0. Taking one lowers the counts of those that need it, which may add them to the queue.

  **Why it is right.** If every course passes through the queue, that is an order which works. Otherwise each course that is
  left needs another that is left, so none of them can ever be the first of those to be taken.

  **Cost.** Each course is queued at most once, and each pair lowers one count: O(courses + pairs) time and memory.

  **Usual mistakes.**
  - In a depth-first search, calling any second visit a cycle. Two chains may simply share a course.
  - Exploring a course again after it has proved free of cycles, which takes exponential time.
  - Using union-find, which ignores the direction of the pairs.
  - Searching only from course 0.
approaches:
  ready-queue.ts: Takes any course whose prerequisites are all taken (Kahn's algorithm). O(courses + pairs), with no recursion.
  depth-first.ts: Searches depth first, where meeting a course that is still open means a cycle. Also O(courses + pairs).
  every-path.ts: The same search, but it explores finished courses again. There can be exponentially many paths, so it is too slow.

function: canFinish
params:
  numCourses: { type: int, range: 1..2000 }
  prerequisites:
    type: list
    picture: directed-edges
    length: 0..Math.min(numCourses * numCourses, 5000)
    distinct: true
    items: { type: list, length: 2, items: { type: int, range: 0..numCourses - 1 } }
returns: bool
size: numCourses + prerequisites.length
loose: true

examples:
  - input: { numCourses: 4, prerequisites: [[0, 3], [2, 3], [1, 0], [1, 2]] }
    output: true
    explanation: Take 3, then 0 and 2, then 1.
  - input: { numCourses: 4, prerequisites: [[1, 2], [2, 3], [3, 1]] }
    output: false

reference: ready-queue.ts
expect:
  every-path.ts: time-limit
  seen-means-cycle.ts: wrong-answer
  mutual-pairs-only.ts: wrong-answer
