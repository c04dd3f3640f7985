import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { folderWith, judgeFor, kata } from "./support/kata.ts";

test("a new problem verifies whatever a learner has begun, and is never overwritten", async () => {
  const cwd = folderWith({ "solutions/largest-value/mine.js": "", "solutions/largest-value/mine-2.js": "" });
  expect((await kata(["new", "largest-value"], { cwd })).status).toBe(0);
  const [verified, again] = await Promise.all([kata(["verify"], { cwd }), kata(["new", "largestValue"], { cwd })]);
  expect([verified.status, verified.stdout]).toEqual([
    0,
    expect.stringMatching(/^✓ largest-value {2}\d+ cases, 2 solutions/),
  ]);
  expect([again.status, again.stderr]).toEqual([2, expect.stringContaining("already exists")]);
});

test("the problem that docs/authoring.md builds verifies", async () => {
  const page = readFileSync(join(PACKAGE_ROOT, "docs/authoring.md"), "utf8");
  const files = Object.fromEntries(
    [...page.matchAll(/^`([\w/.-]+)`:\n\n```\w+\n(.*?)```/gms)].map(([, name, text]) => [name, text]),
  );
  expect(Object.keys(files)).toHaveLength(4);
  const { status, stdout } = await kata(["verify"], { cwd: folderWith(files) });
  expect([status, stdout]).toEqual([0, expect.stringContaining("✓")]);
});

test("verify reports every fault at once", async () => {
  const cwd = folderWith({
    "problems/flawed.yaml": `function: f
params:
  a: { type: list, length: 1..300, items: { type: int, range: 0..1000, where: it < 1000 } }
returns: int
limits: { time: 300ms }
groups: { all: { points: 1 }, never: { points: 1 } }
examples:
  - { input: { a: [1] }, output: 5 }
  - { input: { a: [-1] }, output: 0 }
  - { input: { b: 1 }, output: 0 }
reference: reference.js
expect: { right.js: wrong-answer, gone.js: time-limit }
`,
    "cases/flawed/untrue.yaml": "{ input: { a: [2] }, output: 7 }",
    "cases/flawed/slow.yaml": "{ input: { a: [123, 456] } }",
    "solutions/flawed/reference.js":
      "function f(a) { const used = () => process.cpuUsage().user + process.cpuUsage().system, start = used(); while (a.join() === '123,456' && used() - start < 170000); return 0; }",
    "solutions/flawed/right.js": "const f = (a) => 0;",
    "solutions/flawed/wrong.js": "const f = (a) => 1;",
  });
  const run = await kata(["verify", "--reporter", "json"], { cwd });
  expect(run.status).toBe(1);
  expect(run.json().problems[0].faults.map(({ message }) => message)).toEqual(
    [
      "unknown param",
      "example-2 is outside the constraints",
      "example-1 has the output 5",
      "untrue has the output 7",
      "the group `never` has no cases",
      "no case reaches the upper bound `1000` of a.items",
      "have the same output, 0",
      "the spec names gone.js",
      "more than half the limit",
      "right.js should get `wrong-answer` but gets `accepted`",
      "wrong.js should get `accepted` but gets `wrong-answer`",
    ].map((part) => expect.stringContaining(part)),
  );
});

test("the farthest-obstacle bug shrinks from a full-size case to three squares and two obstacles", async () => {
  const judge = await judgeFor("queens-attack");
  const source = readFileSync(join(PACKAGE_ROOT, "solutions/queens-attack/farthest-obstacle.ts"), "utf8");
  const cases = (await judge.session.suite()).filter(({ size }) => size > 190_000);
  // The budget is lifted so that a busy machine cannot change the outcome.
  const { failure } = await judge("mine.ts", source, { cases, shrinkMs: 100_000 });
  expect(failure).toMatchObject({ shrunk: true, stoppedEarly: false, input: { n: 3, k: 2 }, expected: 4, actual: 5 });
  expect(failure.originalSize).toBeGreaterThan(190_000);
});

test("a new problem that cannot be written whole leaves nothing behind", async () => {
  const cwd = folderWith({ problems: "a file in the folder's place" });
  const { status, stderr } = await kata(["new", "largest-value", "--root", "."], { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining("cannot write"), ["problems"]]);
});
