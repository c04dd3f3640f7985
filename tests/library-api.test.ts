import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compare, judge, loadProblem } from "kata-judge";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { PROBLEM, RIGHT, WRONG } from "./support/course.ts";
import { folderWith, start } from "./support/kata.ts";

const workspace = { ...PROBLEM, "solutions/twice/right.js": RIGHT, "solutions/twice/wrong.js": WRONG };

test("a loaded problem is judged and compared in its own workspace", async () => {
  const problem = await loadProblem("twice", { root: folderWith(workspace) });
  expect(problem.examples).toEqual([{ input: { n: 3 }, output: 6 }]);
  expect(await judge(problem, "wrong.js")).toMatchObject({
    verdict: "wrong-answer",
    failure: { input: { n: 3 }, expected: 6, actual: 3 },
    report: expect.stringContaining("twice(3)"),
  });
  const { solutions } = await compare(problem, ["wrong.js", "right.js"], { durationMs: 300 });
  expect(solutions).toMatchObject([
    { solution: "right.js", standing: "fastest" },
    { solution: "wrong.js", verdict: "wrong-answer", medianMs: null },
  ]);
});

test.each([
  [{ timeLimit: 5 }, "did you mean `timeLimitMs`?"],
  [{ timeLimitMs: "2s" }, "must be a positive number"],
  [{ isolation: "none" }, "must be one of"],
])("the options %j are refused", async (options, message) => {
  await expect(judge("chess-queen", "index-of.ts", options)).rejects.toThrow(message);
});

/** A user's project, with a copy of the package in its node_modules as npm would leave it. */
function projectWith(files) {
  const root = folderWith({ "package.json": '{ "type": "module" }', ...files });
  const installed = join(root, "node_modules", "kata-judge");
  mkdirSync(installed, { recursive: true });
  for (const name of ["package.json", "harness", "problems", "solutions"])
    cpSync(join(PACKAGE_ROOT, name), join(installed, name), { recursive: true });
  for (const name of readdirSync(join(PACKAGE_ROOT, "node_modules")).filter((entry) => !entry.startsWith(".")))
    symlinkSync(join(PACKAGE_ROOT, "node_modules", name), join(root, "node_modules", name));
  return root;
}

test("once installed, the examples in the docs type-check, and a user's test shows the smallest failure", async () => {
  const page = readFileSync(join(PACKAGE_ROOT, "docs/api.md"), "utf8");
  const [tests, script, hooks] = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", noEmit: true, skipLibCheck: true };
  const cwd = projectWith({
    "mine.test.ts": tests,
    "script.ts": script,
    "hooks.ts": hooks,
    "misuse.ts":
      'import { judge } from "kata-judge";\n// @ts-expect-error\n(await judge("a", "b")).verdict === "good";',
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "chess.ts": readFileSync(join(PACKAGE_ROOT, "solutions/chess-queen/index-of.ts")),
    "queens.ts": readFileSync(join(PACKAGE_ROOT, "solutions/queens-attack/misses-the-edge.ts")),
  });
  const run = (tool, ...argv) =>
    start([join(PACKAGE_ROOT, "node_modules/.bin", tool), ...argv], { cwd, env: { NO_COLOR: "1" } }).done;
  const [types, vitest] = await Promise.all([run("tsc"), run("vitest", "run")]);
  expect(types).toMatchObject({ status: 0, stdout: "" });
  expect(vitest.stdout).toContain("1 failed | 1 passed");
  expect(vitest.stderr).toMatch(/queens.ts does not solve queens-attack: wrong answer.*queensAttack\(2, 1, /s);
});
