import { selectSolutions } from "../../engine/judge/select.ts";
import { openSession } from "../../engine/judge/session.ts";
import { type Controls, type JudgeRequest, setUp, withSession } from "../../engine/judge/setup.ts";
import { readSolution, SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import { compareSolutions } from "../../engine/timing/compare-solutions.ts";
import type { Comparison, ComparisonProgress } from "../../engine/timing/comparison.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { solutionsIn } from "../../runtime/workspace/solutions.ts";

export interface CompareRequest extends JudgeRequest {
  problem: string;
  /** With none, the workspace's solutions and those that come with the problem. */
  files: string[];
  /** About how long to take in all. */
  durationMs?: number | undefined;
}

export type CompareEvent = { kind: "preparing"; problem: string } | ComparisonProgress;

/** Judges the solutions, and times those that are right. */
export async function compare(request: CompareRequest, controls: Controls<CompareEvent> = {}): Promise<Comparison> {
  const { files, durationMs } = request;
  const { onEvent, signal } = controls;
  const { workspace, jobs, settings: choosing } = setUp(request);
  const problem = await loadProblem(workspace, request.problem);
  const settings = await choosing;
  const roots = files.length > 0 ? [] : [...new Set([workspace.root, problem.root])];
  const found = roots.flatMap((root) => solutionsIn(root, problem.id, SOURCE_EXTENSIONS));
  const solutions =
    found.length > 0
      ? await Promise.all(found.map((file) => readSolution(problem, file)))
      : await selectSolutions(workspace, problem, files, settings);

  onEvent?.({ kind: "preparing", problem: problem.id });
  return withSession(await openSession(workspace, problem, settings), signal, (session) =>
    compareSolutions(session, solutions, { durationMs, jobs, signal, onProgress: onEvent }),
  );
}
