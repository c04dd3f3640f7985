import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openStandby } from "../harness/runtime/process/standby.ts";
import { folderWith, judgeFor, kata, lacksLanguage } from "./support/kata.ts";

const FILES = {
  "problems/count.yaml": `
function: count
params: { nums: { type: list, items: int, length: 0..5000 } }
returns: int
groups: { small: { points: 40, upTo: { nums: 10 } }, large: { points: 60 } }
reference: right.js`,
  "solutions/count/right.js": "const count = (nums) => nums.length;",
};

it("makes the large cases only when they matter, and reports the same either way", async () => {
  const cwd = folderWith({
    ...FILES,
    "early.js": "const count = (nums) => nums.length || 1;",
    "late.js": "const count = (nums) => Math.min(nums.length, 4000);",
  });
  const env = { KATA_CACHE_DIR: folderWith() };
  const entries = () => readdirSync(join(env.KATA_CACHE_DIR, "entries"));
  const judged = async (file) => {
    const argv = ["run", "count", file, "--shrink-for", "0s", "--reporter", "json"];
    const [{ score, groups, failure }] = (await kata(argv, { cwd, env })).json().results;
    return { score, groups, case: failure.case };
  };
  const listed = async () => (await kata(["cases", "count"], { cwd, env })).stdout;

  const early = await judged("early.js");
  expect(early.groups.map(({ verdict }) => verdict)).toEqual(["wrong-answer", "skipped"]);
  expect(entries().filter((name) => name.startsWith("generated-large"))).toEqual([]);
  expect((await judged("late.js")).score).toBe(40);
  expect(await judged("early.js")).toEqual(early);

  const madeApart = await listed();
  for (const name of entries().filter((entry) => entry.startsWith("generated-")))
    rmSync(join(env.KATA_CACHE_DIR, "entries", name));
  expect(await listed()).toBe(madeApart);
});

describe.skipIf(await lacksLanguage("python"))("a driver that stands by", () => {
  it.each([
    [
      "a.js",
      (body) => `const count = (nums) => ${body};`,
      "nums.length",
      "process.env.KATA_STANDBY ? -1 : nums.length + 1",
    ],
    [
      "a.py",
      (body) => `import os\ndef count(nums): return ${body}`,
      "len(nums)",
      "-1 if 'KATA_STANDBY' in os.environ else len(nums) + 1",
    ],
  ])("runs the file that was saved after it started: %s", async (name, sourceOf, right, wrong) => {
    const judge = await judgeFor("count", FILES);
    const cases = (await judge.session.firstCases()).slice(0, 5);
    const standby = openStandby();
    const actual = async (body) => {
      const { verdict, failure } = await judge(name, sourceOf(body), { cases, standby, shrinkMs: 0 });
      return failure?.actual ?? verdict;
    };
    try {
      expect([await actual(right), await actual(wrong), await actual(right)]).toEqual(["accepted", 1, "accepted"]);
    } finally {
      await standby.close();
    }
  });
});

it("generates nothing for a solution that fails an example", async () => {
  const spec = `${FILES["problems/count.yaml"]}\nreferenceWhere: nums.length < 9000\nexamples: [{ input: { nums: [7] }, output: 1 }]`;
  const cwd = folderWith({ ...FILES, "problems/count.yaml": spec, "zero.js": "const count = () => 0;" });
  const env = { KATA_CACHE_DIR: folderWith() };
  const { results } = (await kata(["run", "count", "zero.js", "--reporter", "json"], { cwd, env })).json();
  expect(results[0].groups.map(({ verdict }) => verdict)).toEqual(["wrong-answer", "skipped"]);
  const entries = readdirSync(join(env.KATA_CACHE_DIR, "entries"));
  expect(entries.filter((name) => /^(written|generated)/.test(name))).toEqual([expect.stringMatching(/^written/)]);
});
