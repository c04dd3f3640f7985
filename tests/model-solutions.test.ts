import { basename } from "node:path";
import { expect, test } from "vitest";
import { withoutOtherModels } from "../harness/engine/judge/model-solutions.ts";
import { SOURCE_EXTENSIONS } from "../harness/engine/judge/solution.ts";
import { languageNamed } from "../harness/runtime/languages/registry.ts";
import { loadProblem } from "../harness/runtime/workspace/problems.ts";
import { solutionsIn } from "../harness/runtime/workspace/solutions.ts";
import { practiceWorkspace, RIGHT } from "./support/practice-workspace.ts";

const COPIES = {
  "solutions/double/sum.ts": "export const double = (n: number) => n + n;",
  "solutions/double/sum.py": "def double(n):\n    return n + n\n",
  "solutions/double/shift.js": "const double = (n) => n << 1;",
};
const namesIn = ({ stdout }) => stdout.match(/^\w+\.\w+$/gm);

test("the model solution comes first in the language last used, or the one asked for", async () => {
  const { kata } = practiceWorkspace(COPIES);
  await kata("start double --lang python");
  const shown = await kata("show double --solution");
  expect(namesIn(shown)).toEqual(["sum.py", "sum.js"]);
  expect(shown.stdout).toMatch(/sum\.py\n +Adds, which.*--lang typescript/s);
  expect(namesIn(await kata("show double --solution --lang ts"))).toEqual(["sum.ts", "sum.js"]);
  const lacking = await kata("show double --solution --lang java");
  expect([namesIn(lacking), lacking.stderr]).toEqual([["sum.js"], expect.stringContaining("no solution in Java")]);
});

test("the target is in the statement, and the editorial counts as a solution", async () => {
  const { kata, history } = practiceWorkspace({
    "problems/same.yaml":
      "function: f\nparams: { n: int }\nreturns: int\ntarget: { time: log n }\neditorial: Give it back.",
  });
  const { stdout } = await kata("show same");
  expect(stdout).toContain("Aim for O(log n) time.");
  expect(stdout).not.toContain("Give it back.");
  expect(await kata("show double --editorial")).toMatchObject({ status: 2 });
  expect((await kata("show same --editorial")).stdout).toContain("Give it back.");
  expect(history("solution")).toMatchObject([{ problem: "same" }]);
});

test("a comparison has the model solution in the user's language only", async () => {
  const { kata, root } = practiceWorkspace({ ...COPIES, "mine.ts": RIGHT });
  const problem = await loadProblem({ root }, "double");
  const files = solutionsIn(root, "double", SOURCE_EXTENSIONS);
  const kept = (name) => withoutOtherModels(problem, files, [languageNamed(name)]).map((file) => basename(file));
  expect(kept("python")).toEqual(["shift.js", "sum.py"]);
  expect(kept("java")).toEqual(["shift.js", "sum.js"]);
  const { solutions } = (await kata("compare double mine.ts --for 100ms --reporter json")).json();
  expect(solutions.map(({ solution }) => solution).sort()).toEqual(["mine.ts", "sum.ts"]);
});
