import { expect, test } from "vitest";
import { faultsOf, problemFrom } from "../../../tests/support/problem-from-text.ts";
import { inOrder, treeFromLevels } from "../../problem/model/tree.ts";
import { generatedInputs } from "./generated-inputs.ts";
import { groupOf, sizeOf } from "./measure.ts";
import { seededRandom } from "./random.ts";
import { readStdin } from "./read-layout.ts";
import { writeStdin } from "./stdin-layout.ts";

const spec = (params, rest = "") =>
  `function: f\nreturns: int\n${rest}\nparams:\n${params.map((line) => `  ${line}\n`).join("")}`;
const inputsOf = (text, hooks) => [...generatedInputs(problemFrom(text, hooks), "kata")].map(({ input }) => input);
const most = (values) => values.reduce((a, b) => Math.max(a, b));

test("a small domain is judged whole, once", () => {
  expect(inputsOf(spec(['q: { type: string, pattern: "[a-h][1-8]" }']))).toHaveLength(64);
  expect(inputsOf(spec(["n: { type: int, range: 1..700 }"])).map(({ n }) => n)).toEqual(
    Array.from({ length: 700 }, (_, index) => index + 1),
  );
  expect(inputsOf(spec(["t: { type: binary-tree, length: 0..3, items: { type: int, range: 0 } }"]))).toHaveLength(
    1 + 1 + 2 + 5,
  );
});

test("bounds are reached, by all-equal, sorted and reversed lists too", () => {
  const lists = inputsOf(spec(["a: { type: list, length: 1..5000, items: { type: int, range: -1e9..1e9 } }"])).map(
    ({ a }) => a,
  );
  const full = lists.filter((list) => list.length === 5000);
  expect(lists[0]).toEqual([0]);
  expect(full.filter((list) => list.every((value) => value === list[0])).map((list) => list[0])).toEqual([-1e9, 1e9]);
  expect(
    full.some((list) => list[0] < list.at(-1) && list.every((value, index) => index === 0 || list[index - 1] <= value)),
  ).toBe(true);
  expect(
    full.some((list) => list[0] > list.at(-1) && list.every((value, index) => index === 0 || list[index - 1] >= value)),
  ).toBe(true);
});

test("each of two lists is empty while the other holds only an end of its range", () => {
  const list = "{ type: list, length: 0..50, items: { type: int, range: -1e6..1e6 } }";
  const inputs = inputsOf(spec([`a: ${list}`, `b: ${list}`]));
  for (const end of [-1e6, 1e6]) {
    const full = new Array(4).fill(end);
    expect(inputs).toEqual(
      expect.arrayContaining([
        { a: [], b: full },
        { a: full, b: [] },
      ]),
    );
  }
});

test("lists hold long runs beside single values, numbers that read alike, and counts that wrap", () => {
  const lists = inputsOf(spec(["a: { type: list, length: 1..2000, items: { type: int, range: -500..500 } }"])).map(
    ({ a }) => a,
  );
  const runLengths = (list) =>
    list
      .join()
      .concat(",")
      .match(/(-?\d+,)\1*/g)
      .map((run) => run.split(",").length - 1);
  expect(lists.map(runLengths).some((runs) => runs.includes(1) && most(runs) > 250)).toBe(true);
  expect(lists.some((list) => list.includes(11) && list.includes(111) && list.length < 6)).toBe(true);
  expect(lists).toContainEqual(new Array(256).fill(0));
});

test("some tree forks deeper than a position in it can be counted", () => {
  const forksBelow = (node, depth) =>
    node !== undefined &&
    ((depth <= 0 && !!node.left && !!node.right) ||
      forksBelow(node.left, depth - 1) ||
      forksBelow(node.right, depth - 1));
  const trees = inputsOf(spec(["t: { type: binary-tree, length: 0..1000 }"]));
  expect(trees.some(({ t }) => forksBelow(treeFromLevels(t), 64))).toBe(true);
});

test("dimensions are absent from inputs, and reach their bounds under a joint limit", () => {
  const side = "{ type: int, range: 1..2000, pass: false }";
  const inputs = inputsOf(
    spec(
      [
        `rows: ${side}`,
        `cols: ${side}`,
        "grid: { type: list, length: rows, items: { type: list, length: cols, items: bool } }",
      ],
      "where: rows * cols <= 2000",
    ),
  );
  expect(
    inputs.every(
      (input) => Object.keys(input).join() === "grid" && input.grid.every((row) => row.length === input.grid[0].length),
    ),
  ).toBe(true);
  expect(most(inputs.map(({ grid }) => grid.length * grid[0].length))).toBe(2000);
  expect([most(inputs.map(({ grid }) => grid.length)), most(inputs.map(({ grid }) => grid[0].length))]).toEqual([
    2000, 2000,
  ]);
});

test("a count may bound the items of the list that it counts", () => {
  const inputs = inputsOf(
    spec([
      "n: { type: int, equals: p.length }",
      "p: { type: list, length: 1..300, distinct: true, items: { type: int, range: 1..n } }",
    ]),
  );
  expect(
    inputs.every(
      ({ n, p }) => p.toSorted((a, b) => a - b).join() === Array.from({ length: n }, (_, index) => index + 1).join(),
    ),
  ).toBe(true);
  expect(most(inputs.map(({ n }) => n))).toBe(300);
});

test("totalLength is kept and reached", () => {
  const totals = inputsOf(
    spec([
      "a: { type: list, length: 0..1000, totalLength: 2..1000, items: { type: list, length: 0..50, items: int } }",
    ]),
  ).map(({ a }) => a.flat().length);
  expect([Math.min(...totals), most(totals)]).toEqual([2, 1000]);
});

test("a sorted tree is a search tree, however deep", () => {
  const trees = inputsOf(spec(["t: { type: binary-tree, length: 1..20000, sorted: true, distinct: true }"])).map(
    ({ t }) => t,
  );
  const walks = trees.map((levels) => inOrder(treeFromLevels(levels)).map(({ value }) => value));
  expect(walks.every((values) => values.every((value, index) => index === 0 || values[index - 1] < value))).toBe(true);
  expect(most(trees.map((levels) => levels.length))).toBe(39_999);
});

test("a constraint that rejection cannot meet is named", () => {
  const text = spec([
    "a: { type: list, length: 1..100000, items: { type: int, range: 0..1e9, where: it % 1000003 === 77777 } }",
  ]);
  expect(faultsOf(() => inputsOf(text))).toMatchObject([
    {
      message: expect.stringContaining("`where: it % 1000003 === 77777`"),
      help: expect.stringContaining("family"),
      place: { line: 5 },
    },
  ]);
  expect(inputsOf(text, { families: { only: () => ({ a: [77777] }) } })).toContainEqual({ a: [77777] });
});

test("a family that is never valid, or makes the wrong type, is named", () => {
  const text = spec(["a: { type: list, length: 1..50, items: { type: int, range: 0..9 } }"]);
  expect(faultsOf(() => inputsOf(text, { families: { high: () => ({ a: [10] }) } }))[0].message).toMatch(
    /`high`.*no valid input.*a\[0\] = 10 breaks `range: 0..9`/,
  );
  expect(faultsOf(() => inputsOf(text, { families: { odd: () => ({ a: [0.5] }) } }))[0].message).toMatch(
    /`odd`.*a\[0\]: expected int/,
  );
});

test("size and group follow the spec", () => {
  const problem = problemFrom(
    spec(
      ["n: int", "s: string", "t: binary-tree"],
      "groups: { a: { points: 1, upTo: { n: 5, t: 2 } }, b: { points: 1, upTo: { n: 9 } } }",
    ),
  );
  expect(sizeOf(problem, { n: 70, s: "abc", t: [1, null, 2] })).toBe(5);
  expect(sizeOf(problemFrom(spec(["a: int", "b: int"])), { a: -9, b: 4 })).toBe(9);
  expect([5, 6, 70].map((n) => groupOf(problem, { n, s: "", t: [1, null, 2] }))).toEqual(["a", "b", "b"]);
});

test.each([
  [
    [
      "n: { type: int, equals: a.length }",
      "a: { type: list, length: 0..6, items: { type: list, length: 2, items: int } }",
      "x: float",
    ],
    "[n, a, x]",
  ],
  [
    ["a: { type: list, length: 0..6, items: bigint }", "s: { type: string, length: 0..5, alphabet: 'a b' }", "b: bool"],
    "[a, s, b]",
  ],
  [
    [
      "w: { type: list, length: 0..6, items: { type: string, length: 0..3 } }",
      "t: { type: binary-tree, length: 0..5 }",
    ],
    "[w.length, w, t]",
  ],
  [
    [
      "r: { type: int, range: 1..4, pass: false }",
      "g: { type: list, length: r, items: { type: list, length: r, items: char } }",
      "a: { type: list, length: 0..3, items: int }",
    ],
    "[r a.length, a, g]",
  ],
])("what is written for a program reads back: %j", (params, layout) => {
  const text = spec(params, `stdin: ${layout}`);
  const { task } = problemFrom(text);
  for (const input of inputsOf(text)) expect(readStdin(task, writeStdin(task, input), () => {})).toEqual(input);
});

test("seeds give these numbers on every machine", () => {
  const random = seededRandom("kata", "pinned");
  expect([
    random.int(1, 1e9),
    random.string(5, "abc"),
    random.tree([1, 2, 3, 4, 5, 6], "complete"),
  ]).toMatchInlineSnapshot(`
    [
      364912665,
      "cbaab",
      [
        4,
        2,
        6,
        1,
        3,
        5,
      ],
    ]
  `);
});
