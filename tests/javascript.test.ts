import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, judgeFor, kata } from "./support/kata.ts";
import { DOUBLE } from "./support/processes.ts";

const judge = await judgeFor("double", DOUBLE, { timeLimitMs: 2000 });
const READ = 'Number(require("fs").readFileSync(0, "utf8"))';

test.each([
  [
    "an assigned prototype helper",
    "if (Number.prototype.twice) throw 1; Number.prototype.twice = function () { return 2 * this; }; const answer = (n) => n.twice();",
  ],
  [
    "a defined prototype helper",
    'Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } }); const answer = (n) => [2 * n].last;',
  ],
  ["a replaced built-in", "const old = Math.abs; Math.abs = (x) => 2 * old(x); const answer = (n) => Math.abs(n);"],
  [
    "an implicit global",
    'function answer(n) { total = (typeof total === "undefined" ? 0 : total) + n; return 2 * total; }',
  ],
  ["a demo that awaits", "export const answer = (n) => 2 * n;\nconsole.log(await answer(1));"],
  [
    "import.meta as the main test",
    `import { createRequire } from "node:module"; import { fileURLToPath } from "node:url"; const require = createRequire(import.meta.url); if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(2 * ${READ});`,
  ],
  ["an exit handler", `const n = ${READ}; process.on("exit", () => console.log(2 * n));`],
  [
    "a program that awaits its lines",
    'import readline from "node:readline"; for await (const line of readline.createInterface({ input: process.stdin })) console.log(2 * line);',
  ],
])("%s needs no second judging", async (_, source) => {
  expect(await judge("a.js", source)).toMatchObject({ verdict: "accepted", notes: [] });
});

test.each([
  "function toString(n) { return 2 * n; }",
  "class Solution { toString(n) { return 2 * n; } }",
  "class Solution { toString = (n) => 2 * n; }",
])("a function may have a name that every object inherits: %s", async (source) => {
  const spec = "function: toString\nparams: { n: int }\nreturns: int\nexamples: [{ input: { n: 2 }, output: 4 }]";
  const named = await judgeFor("named", { "problems/named.yaml": spec });
  expect((await named("mine.js", source)).verdict).toBe("accepted");
});

test("state that a shared process keeps cannot fail a solution", async () => {
  const result = await judge(
    "a.js",
    'const os = require("os"); function answer(n) { os.total = (os.total ?? 0) + n; return 2 * os.total; }',
  );
  expect(result).toMatchObject({ verdict: "accepted", notes: [expect.stringContaining("a process of its own")] });
});

test("an error points at the line of the TypeScript file", async () => {
  const source =
    "type Box = { value: number };\n\n// a comment\nexport function answer(n: number): number {\n  const box = undefined as unknown as Box;\n  return box.value * n;\n}\n";
  expect((await judge("a.ts", source)).failure).toMatchObject({
    line: 6,
    message: expect.stringContaining("TypeError"),
  });
  expect(await judge("a.ts", source.replace("* n", "* * n"))).toMatchObject({
    verdict: "compile-error",
    failure: { line: 6, message: expect.stringContaining("a.ts:6") },
  });
});

test("helpers beside a solution load, but not the reference, a link, or a file above it", async () => {
  const importing = (path) =>
    `import { answer as other } from "${path}";\nexport const answer = (n: number) => other(n);`;
  const cwd = folderWith({
    ...DOUBLE,
    "solutions/above.ts": "export const answer = (n: number) => 2 * n;",
    "solutions/double/_lib/twice.ts": 'export { answer } from "../_count.js";',
    "solutions/double/_count.ts": "let calls = 0;\nexport const answer = (n: number) => ++calls * 2 * n;",
    "solutions/double/a.ts": importing("./_lib/twice"),
    "solutions/double/b.ts": importing("./reference.js"),
    "solutions/double/c.ts": importing("./_link.ts"),
    "solutions/double/d.ts": importing("../above.ts"),
  });
  symlinkSync(join(cwd, "solutions/above.ts"), join(cwd, "solutions/double/_link.ts"));
  const { results } = (await kata(["run", "--reporter", "json"], { cwd })).json();
  expect(results.map(({ verdict, notes, failure }) => notes ?? failure?.message.slice(0, 13) ?? verdict)).toEqual([
    "accepted",
    "cannot import",
    "cannot import",
    "cannot import",
    "accepted",
  ]);
});
