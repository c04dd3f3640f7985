import { appendFileSync, cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { harnessPath, PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { courseWith, gradeClass, marksIn, RIGHT } from "./support/course.ts";
import { folderWith, kata, start, startKata, until } from "./support/kata.ts";

const SPEC = "function: f\nparams: { n: { type: int, range: 0..20 } }\nreturns: int\nreference: reference.js\n";

function watching(files, argv) {
  const root = folderWith(files);
  const { child, output } = startKata(["watch", ...argv], {
    cwd: root,
    env: { KATA_DATA_DIR: folderWith() },
    stdio: "pipe",
  });
  onTestFinished(() => void child.kill());
  return async (pattern, file, text) => {
    const from = output.stdout.length;
    if (file) writeFileSync(join(root, file), text);
    await until(() => pattern.test(output.stdout.slice(from)), `${pattern} after ${file}`);
  };
}

test("watch judges afresh after a save of the reference's helper, a hook's import or its data", async () => {
  const after = watching(
    {
      "problems/f.yaml": SPEC,
      "problems/f.ts": `import { readFileSync } from "node:fs";
        import { slack } from "./lib/slack.ts";
        const more = () => Number(readFileSync(new URL("lib/more.txt", import.meta.url), "utf8"));
        export const check = (_input, actual, expected) => Math.abs(actual - expected) <= slack + more();`,
      "problems/lib/slack.ts": "export const slack = 0;",
      "problems/lib/more.txt": "0",
      "solutions/f/reference.js": 'const { k } = require("./_k.js");\nfunction f(n) { return n + k; }',
      "solutions/f/_k.js": "exports.k = 1;",
      "try.js": "function f(n) { return n + 1; }",
    },
    ["f", "try.js"],
  );
  await after(/accepted/);
  await after(/wrong answer/, "solutions/f/_k.js", "exports.k = 2;");
  await after(/hooks do not compile/, "problems/lib/slack.ts", "export const slack = ;");
  await after(/accepted/, "problems/lib/slack.ts", "export const slack = 1;");
  await after(/wrong answer/, "problems/lib/more.txt", "-1");
});

test("watch judges afresh after a save of the checker", async () => {
  const after = watching(
    {
      "problems/t.yaml": "checker: t/check.js\nexamples: [{ input: a, output: a }]",
      "problems/t/check.js": "process.exit(42);",
      "try.js": 'console.log("b");',
    },
    ["t", "try.js"],
  );
  await after(/accepted/);
  await after(/wrong answer/, "problems/t/check.js", "process.exit(43);");
});

test.each([
  [
    "as the file loads",
    'const n = Number(fs.readFileSync("n.txt", "utf8")); export const families = { a: () => ({ n }) };',
  ],
  ["in a family", 'export const families = { a: () => ({ n: Number(fs.readFileSync(__dirname + "/../n.txt")) }) };'],
])("a suite is made again when a file that a hook reads %s changes", async (_when, hooks) => {
  const cwd = folderWith({
    "problems/f.yaml": SPEC.replace("0..20", "0..1000000000"),
    "problems/f.ts": `import fs from "node:fs";\n${hooks}`,
    "solutions/f/reference.js": "const f = (n) => n;",
    "try.js": "const f = (n) => (n === 987654321 ? 0 : n);",
    "n.txt": "5",
  });
  const run = async () => (await kata(["run", "f", "try.js", "--seed", "kata", "--no-search"], { cwd })).status;
  expect(await run()).toBe(0);
  writeFileSync(join(cwd, "n.txt"), "987654321");
  expect(await run()).toBe(1);
});

test("a mark is worked out again when a file that the check hook reads changes, and only then", async () => {
  const cwd = courseWith(
    { "ann/twice.js": RIGHT },
    {
      "problems/twice.ts": `import { readFileSync } from "node:fs";
        export const check = (_input, actual, expected) => actual - expected === Number(readFileSync("offset.txt"));`,
      "offset.txt": "0",
    },
  );
  expect(marksIn(await gradeClass(cwd))).toEqual({ ann: [60, "accepted"] });
  expect((await kata(["grade", "week.yaml", "class", "--each"], { cwd })).stderr).toMatch(
    /0 files judged, 1 unchanged/,
  );
  writeFileSync(join(cwd, "offset.txt"), "1");
  expect(marksIn(await gradeClass(cwd))).toEqual({ ann: [0, "wrong-answer"] });
});

test("an edit to kata's terminal code keeps the suites, and one to its generators does not", async () => {
  const copy = folderWith({ "problems/f.yaml": SPEC, "solutions/f/reference.js": "const f = (n) => n;" });
  cpSync(harnessPath(), join(copy, "harness"), { recursive: true });
  cpSync(join(PACKAGE_ROOT, "package.json"), join(copy, "package.json"));
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const env = { KATA_CACHE_DIR: folderWith() };
  const suitesAfterEditing = async (file) => {
    appendFileSync(join(copy, "harness", file), "\n");
    await start([process.execPath, "harness/bin/kata.js", "cases", "f"], { cwd: copy, env }).done;
    return readdirSync(join(env.KATA_CACHE_DIR, "entries")).filter((name) => name.startsWith("generated-small")).length;
  };
  expect(await suitesAfterEditing("cli/main.ts")).toBe(1);
  expect(await suitesAfterEditing("views/terminal/run.ts")).toBe(1);
  expect(await suitesAfterEditing("engine/cases/generate.ts")).toBe(2);
});
