import { judgeFor } from "./kata.ts";

/** Small problems for the tests of how people save solutions. They have examples only, so a run is a few cases. */
const FILES = {
  "problems/add-up.yaml": `function: addUp
params: { base: int, rows: { type: list, items: { type: list, length: 2, items: int } } }
returns: int
stdin: [base rows.length, rows]
limits: { time: 500ms }
examples:
  - { input: { base: 1, rows: [[2, 3], [4, 5]] }, output: 15 }
  - { input: { base: 7, rows: [] }, output: 7 }
`,
  "problems/graft.yaml": `function: graft
params: { head: { type: linked-list, items: int } }
returns: { type: binary-tree, items: int }
examples:
  - { input: { head: [1, 2] }, output: [1, null, 2] }
  - { input: { head: [] }, output: [] }
`,
  "problems/tally.yaml": `class: Tally
methods: { add: { params: { x: int } }, totalSoFar: { returns: int } }
calls: 1..9
examples:
  - { input: { calls: [[Tally], [add, 2], [add, 3], [totalSoFar]] }, output: [null, null, null, 5] }
`,
};

/** `addUp(base, rows)` is the sum of it all. */
export const addUp = await judgeFor("add-up", FILES);
/** `graft(head)` is the list as a tree that leans right. */
export const graft = await judgeFor("graft", FILES);
export const tally = await judgeFor("tally", FILES);
