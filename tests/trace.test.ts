import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addTrace } from "../harness/engine/judge/observe.ts";
import { readTrace } from "../harness/engine/judge/read-trace.ts";
import { readSolution } from "../harness/engine/judge/solution.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { instrument } from "../harness/runtime/languages/javascript/instrument.ts";
import { withParser } from "../harness/runtime/languages/parser.ts";
import { NO_PAINT } from "../harness/views/terminal/paint.ts";
import { traceLines } from "../harness/views/terminal/trace.ts";
import { folderWith, kata, lacksLanguage } from "./support/kata.ts";
import { sampleOf } from "./support/sample.ts";
import { addUp, graft } from "./support/saved-shapes.ts";

const SOURCES = {
  "mine.ts": `const twice = (n: number): number => 2 * n;
function addUp(base: number, rows: number[][]): number {
  let total = twice(base);
  for (const [a, b] of rows) total += a + b;
  return total;
}
addUp(50, []);`,
  "mine.py": `def twice(n): return 2 * n
def addUp(base, rows):
    total = twice(base)
    for a, b in rows: total += a + b
    return total
addUp(50, [])`,
};

async function traced(judge, name, source) {
  const result = await judge(name, source, { shrinkMs: 0 });
  await addTrace(judge.session, await readSolution(judge.session.problem, result.file), result);
  return result;
}

const lacks = { py: await lacksLanguage("python"), java: await lacksLanguage("java") };

describe.concurrent("a trace", () => {
  test.for(Object.keys(SOURCES))(
    "of %s gives each line with what it changed, and calls one level down",
    async (name, { skip }) => {
      skip(lacks[name.split(".")[1]] === true);
      const { trace } = await traced(addUp, name, SOURCES[name]);
      const changes = trace.steps
        .filter(({ variables }) => variables.total)
        .map(({ line, depth, variables }) => [line, depth, variables.total]);
      expect(changes).toEqual([
        [3, 0, "2"],
        [4, 0, "7"],
        [4, 0, "16"],
      ]);
      expect(trace.steps[0]).toEqual({
        line: 2,
        depth: 0,
        call: "addUp",
        variables: { base: "1", rows: "[[2, 3], [4, 5]]" },
      });
      expect(trace.steps).toContainEqual({ line: 1, depth: 1, call: "twice", variables: { n: "1" } });
      expect(trace.steps.at(-1)).toMatchObject({ line: 5, returned: "16" });
    },
  );

  test("of an endless loop is cut, and its rounds are folded", async () => {
    const { trace, verdict } = await traced(
      addUp,
      "mine.js",
      "function addUp() {\n  let n = 0;\n  while (true) {\n    n++;\n  }\n}",
    );
    expect([verdict, trace.isCut, trace.steps.length]).toEqual(["time-limit", true, 2000]);
    const lines = traceLines(trace, NO_PAINT);
    expect(lines.length).toBeLessThan(20);
    expect(lines.join("\n")).toMatch(/n = 2\n.*⋮ 99\d more rounds/);
  });

  test("of a program starts at its top level", async () => {
    const { trace } = await traced(
      addUp,
      "mine.js",
      'const text = require("fs").readFileSync(0, "utf8");\nconsole.log(text.length);',
    );
    expect(trace.steps.map(({ line, variables }) => [line, Object.keys(variables)])).toEqual([
      [1, ["text"]],
      [2, []],
    ]);
  });

  test("is in the JSON, and changes neither the verdict nor the status", async () => {
    const cwd = folderWith({
      "mine.js": "function twoSum(nums) {\n  const last = nums.length - 1;\n  return [0, last];\n}",
    });
    const { status, stdout } = await kata(
      ["run", "two-sum", "mine.js", "--input", "{nums: [1, 2], target: 3}", "--trace", "--reporter", "json"],
      { cwd },
    );
    const [{ verdict, trace }] = JSON.parse(stdout).results;
    expect([status, verdict, trace[1]]).toEqual([0, "accepted", { line: 2, depth: 0, variables: { last: "1" } }]);
  });
});

test("what a solution forges or garbles is left out of a trace", () => {
  const lines = [
    '{"line":99,"depth":0}',
    '{"line":1,"depth":1e9}',
    "{",
    '{"line":1,"depth":0,"call":"f","variables":{"a":[1]}}',
  ];
  const { steps } = readTrace(lines.map((line) => `\u001ekata ${line}\n`).join(""), ["x"]);
  expect(steps).toEqual([{ line: 1, depth: 0, call: "f", variables: { a: "" } }]);
});

test("a bundled TypeScript solution is still valid once it is instrumented", async () => {
  const { transformSync } = await import("esbuild");
  const folder = join(PACKAGE_ROOT, "solutions");
  const files = readdirSync(folder, { recursive: true }).filter((name) => /[/\\].*\.ts$/.test(name));
  expect(files.length).toBeGreaterThan(100);
  const broken = await withParser("typescript", (parse) =>
    sampleOf(files, 60, "instrumented").filter((name) => {
      try {
        return !transformSync(instrument(readFileSync(join(folder, name), "utf8"), parse, "function"), {
          loader: "ts",
        }).code.includes(".enter(");
      } catch {
        return true;
      }
    }),
  );
  expect(broken).toEqual([]);
});

test.concurrent.for([
  ["mine.js", "function addUp(base) {\n  let n = base;\n  while (n > 0) n = (n % 7) + 1;\n}"],
  ["mine.py", "def addUp(base, rows):\n    n = base\n    return sum(range(10**15))"],
  ["mine.java", "class A { int addUp(int n, int[][] rows) {\n  n++;\n  while (n > 0) n = n % 7 + 1;\n  return n; } }"],
])("a time limit in %s says which line was running", async ([name, source], { skip }) => {
  skip(lacks[name.split(".")[1]] === true || (name === "mine.js" && process.platform === "win32"));
  const { verdict, failure } = await addUp(name, source);
  expect([verdict, failure.line]).toEqual(["time-limit", 3]);
});

test.concurrent.for([
  ["mine.js", "function graft(head) { console.log(head); return null; }", "1 → 2 → null"],
  ["mine.py", "def graft(head): print(head)", "1 → 2 → None"],
  [
    "mine.java",
    'TreeNode graft(ListNode head) { System.out.println(head + " " + new TreeNode(3, null, new TreeNode(4))); return null; }',
    "1 → 2 → null tree [3, null, 4]",
  ],
])("printing a node in %s shows the list", async ([name, source, printed], { skip }) => {
  skip(lacks[name.split(".")[1]] === true);
  expect((await graft(name, source, { shrinkMs: 0 })).failure.printed.trim()).toBe(printed);
});
