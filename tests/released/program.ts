// Only type-checked. It uses every type that was exported, and the path from which bundled hooks took theirs.
import type * as kata from "kata-judge";
import { compare, judge, loadProblem } from "kata-judge";
import { testSolution } from "kata-judge/vitest";
import type { Family, Hooks, Random, TreeShape } from "../../harness/model/hooks.ts";

const where: kata.LoadOptions = { root: "." };
const options: kata.JudgeOptions = { seed: "s", timeLimitMs: 1, timeScale: 1, memoryBytes: 1, isolation: "auto" };
const timing: kata.CompareOptions = { ...options, durationMs: 1 };
const problem: kata.Problem = await loadProblem("two-sum", where);
const result: kata.Result = await judge(problem, "mine.ts", options);
const comparison: kata.Comparison = await compare(problem.id, ["a.ts"], timing);
const failure: kata.Failure | undefined = result.failure;
testSolution(problem, "mine.ts", options);

export const numbers: number[] = [
  result.score,
  result.maxScore,
  failure?.line ?? 0,
  comparison.solutions[0].ratio ?? 1,
];
export const texts: string[] = [problem.title, problem.statement, result.report, ...comparison.warnings];

const shape: TreeShape = "comb";
const tree: Family = (random: Random, size) => ({ root: random.tree(random.distinct(size, 0, size), shape) });
const list: kata.Family<{ values: number[] }> = (random: kata.Random) => ({ values: [random.int(0, 9)] });
export const hooks: Hooks = { families: { tree, list } };
