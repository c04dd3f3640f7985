import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seededRandom } from "../harness/engine/cases/random.ts";
import { makeMutants } from "../harness/features/author/mutants/make-mutants.ts";
import { applyEdits } from "../harness/runtime/languages/edits.ts";
import { withParser } from "../harness/runtime/languages/parser.ts";
import { languageNamed } from "../harness/runtime/languages/registry.ts";
import { folderWith, kata } from "./support/kata.ts";

const LOOP = "while (n < 10 && !done) { n += min(n, 3); if (n == 7) break; }";
const SOURCES = {
  ts: `type Only = 99; // 1 + 99\nfunction f(n: number, done: boolean) { ${LOOP} return n; }`,
  java: `class A { int f(int n, boolean done) { ${LOOP} return n; } }`,
  csharp: `class A { int F(int n, bool done) { ${LOOP} return n; } }`,
  cpp: `int f(int n, bool done) { ${LOOP} return n; }`,
  python: `def f(n, done):\n    """99"""\n    while n < 10 and not done:\n        n += min(n, 3)\n        if n == 7:\n            break\n    return n\n`,
  go: "package main\nfunc f(n int, done bool) int {\nfor n < 10 && !done {\nn += min(n, 3)\nif n == 7 { break }\n}\nreturn n\n}\n",
  rust: "fn f(mut n: i32, done: bool) -> i32 { while n < 10 && !done { n += min(n, 3); if n == 7 { break; } } n }",
};

test.each(Object.entries(SOURCES))("%s gets mutants of every kind, which all parse", async (name, text) => {
  const language = languageNamed(name);
  const { mutants } = await makeMutants(language, text, 1000, seededRandom("test"));
  const changes = mutants.map(({ change }) => /«(.*)»/.exec(change)[1]);
  const kinds = ["< → <=", "10 → 11", "10 → 9", "+= → -=", "min → max", "break → continue", "== → !="];
  expect(changes).toEqual(expect.arrayContaining(kinds));
  for (const kind of [/^(!|not )done → done/, /^n == 7 → true/i, /^(&& → \|\||and → or)/, /^n \+= min.* → (\{\}|pass)/])
    expect(changes).toContainEqual(expect.stringMatching(kind));
  expect(changes.filter((change) => change.startsWith("99"))).toEqual([]);
  const broken = await withParser(language.outliner.grammar, (parse) =>
    mutants.filter(({ edit }) => parse(applyEdits(text, [edit])).hasError),
  );
  expect(broken).toEqual([]);
  const sample = () => makeMutants(language, text, 5, seededRandom("test"));
  expect((await sample()).mutants).toHaveLength(5);
  expect(await sample()).toEqual(await sample());
});

const TWICE = {
  "problems/twice.yaml":
    "function: twice\nparams: { n: { type: int, range: 0..10**6 } }\nreturns: int\nreference: twice.js\n",
  "solutions/twice/twice.js": "const twice = (n) => (n === 765432 ? 0 : n * 2 * 1);",
};

test("survivors come with their input, equivalent mutants do not count, and --save closes the gap", async () => {
  const cwd = folderWith(TWICE);
  const verify = async (...flags) =>
    (await kata(["verify", "--mutants", "--reporter", "json", ...flags], { cwd })).json().problems[0].mutants;
  const before = await verify("--save");
  expect(before.survivors).toContainEqual(
    expect.objectContaining({ change: expect.stringContaining("→ false"), input: { n: 765432 }, expected: 0 }),
  );
  expect(before.equivalent.map(({ change }) => change)).toEqual([expect.stringContaining("2 «* → /» 1")]);
  expect(before.score).toBe(before.caught / (before.caught + before.survivors.length));
  expect(readdirSync(join(cwd, "cases/twice"))).toHaveLength(before.saved.length);
  expect(await verify()).toMatchObject({ score: 1, survivors: [], saved: [] });
});

test("verify skips a problem only while nothing that it read has changed", async () => {
  const cwd = folderWith({
    ...TWICE,
    "solutions/twice/other.js":
      "const { zero } = require('./_help.js'); const twice = (n) => (n === 765432 ? zero : n + n);",
    "solutions/twice/_help.js": "exports.zero = 0;",
  });
  const verify = async (...flags) => {
    const { ok, unchanged } = (await kata(["verify", "--reporter", "json", ...flags], { cwd })).json().problems[0];
    return `${ok ? "passed" : "failed"}${unchanged ? " before" : ""}`;
  };
  expect([await verify(), await verify(), await verify("--force")]).toEqual(["passed", "passed before", "passed"]);
  writeFileSync(join(cwd, "solutions/twice/_help.js"), "throw new Error('broken');");
  expect([await verify(), await verify(), await verify("--lang", "java")]).toEqual(["failed", "failed", "passed"]);
});
