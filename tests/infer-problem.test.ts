import { join } from "node:path";
import { expect, test } from "vitest";
import { inferProblem, isSolutionName } from "../harness/engine/judge/infer-problem.ts";
import { folderWith } from "./support/kata.ts";
import { practiceWorkspace, RIGHT } from "./support/practice-workspace.ts";

const python = (signature) => `class Solution:\n    def ${signature}:\n        return 0\n`;
const UNNAMED = python("go(self, nums)");

function infer(name, source) {
  const root = folderWith({ [name]: source });
  return inferProblem({ root }, join(root, name), "run");
}

test.each([
  ["0015-3sum.py", UNNAMED, "three-sum"],
  ["15.3sum.py", UNNAMED, "three-sum"],
  ["15.py", UNNAMED, "three-sum"],
  ["ThreeSum.java", "class ThreeSum {}", "three-sum"],
  ["two_sum.py", python("twoSum(self, numbers, target)"), "two-sum"],
  ["0322-coin-change/solution.py", UNNAMED, "coin-change"],
  ["solutions/two-sum/three_sum.py", UNNAMED, "two-sum"],
  ["1.py", python("coinChange(self, coins, amount)"), "coin-change"],
  ["a.py", python("twoSum(self, nums, target)"), "two-sum"],
  ["a.py", "class LRUCache:\n    pass\ndef main():\n    LRUCache(2)\n", "lru-cache"],
  ["213.py", python("rob(self, nums)"), "house-robber-ii"],
])("%s: %j is %s", async (name, source, problem) => {
  expect(await infer(name, source)).toMatchObject({ problem });
});

test.each([
  ["a.py", python("rob(self, nums)"), /could solve house-robber.* or house-robber/],
  ["two_sum.py", python("coinChange(self, coins, amount)"), /two-sum or coin-change/],
  ["01-warm-up.py", UNNAMED, /cannot tell which problem/],
])("%s: %j is not guessed at", async (name, source, message) => {
  await expect(infer(name, source)).rejects.toThrow(message);
});

test("a problem wins over a file of its name", () => {
  const root = folderWith({ "problems/node.js.yaml": "", "node.js": "" });
  expect(["node.js", "other.js"].map((name) => isSolutionName({ root }, name))).toEqual([false, true]);
});

test("run and stress say which problem they chose", async () => {
  const { kata } = practiceWorkspace({ "a.ts": RIGHT, "double.js": "const twice = (n) => 2 * n;" });
  const run = await kata("run a.ts double.js --input double(4) --reporter json");
  expect(run.stderr).toMatch(/a\.ts is judged as double, going by its double\n.*going by its name/);
  expect(run.json().results).toMatchObject([{ shown: { actual: 8 } }, { shown: { actual: 8 } }]);
  expect((await kata("stress a.ts --for 100ms")).stderr).toContain("a.ts is judged as double");
  expect(await kata("stress double")).toMatchObject({ status: 2, stderr: expect.stringContaining("name the file") });
});
