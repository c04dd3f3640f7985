import { canonicalPath, isPackaged } from "../../engine/judge/attempts.ts";
import { modelSolutionIn, withoutOtherModels } from "../../engine/judge/model-solutions.ts";
import { selectSolutions } from "../../engine/judge/select.ts";
import { openSession } from "../../engine/judge/session.ts";
import { type Controls, type JudgeRequest, setUp, withSession } from "../../engine/judge/setup.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import { readSolution, SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import { compareSolutions } from "../../engine/timing/compare-solutions.ts";
import type { Comparison, ComparisonProgress } from "../../engine/timing/comparison.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { solutionsIn } from "../../runtime/workspace/solutions.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";

export interface CompareRequest extends JudgeRequest {
  problem: string;
  /** With none, the workspace's solutions and those that come with the problem. One alone meets the model solution. */
  files: string[];
  /** About how long to take in all. */
  durationMs?: number | undefined;
}

export type CompareEvent = { kind: "preparing"; problem: string } | ComparisonProgress;

function usualFiles(workspace: Workspace, problem: Problem): string[] {
  const roots = [...new Set([workspace.root, problem.root])];
  const files = roots.flatMap((root) => solutionsIn(root, problem.id, SOURCE_EXTENSIONS));
  // Every solution of a problem that the user wrote is the user's own.
  if (!files.some(isPackaged)) return files;
  return withoutOtherModels(problem, files, files.filter((file) => !isPackaged(file)).map(languageOf));
}

async function withModel(problem: Problem, solutions: Solution[]): Promise<Solution[]> {
  const [only, second] = solutions;
  const model = only && !second ? modelSolutionIn(problem, only.language) : undefined;
  if (!only || model === undefined || canonicalPath(model) === canonicalPath(only.file)) return solutions;
  return [only, await readSolution(problem, model)];
}

/** Judges the solutions, and times those that are right. */
export async function compare(request: CompareRequest, controls: Controls<CompareEvent> = {}): Promise<Comparison> {
  const { files, durationMs } = request;
  const { onEvent, signal } = controls;
  const { workspace, jobs, settings: choosing } = setUp(request);
  const problem = await loadProblem(workspace, request.problem);
  const settings = await choosing;
  const found = files.length > 0 ? [] : usualFiles(workspace, problem);
  const solutions =
    found.length > 0
      ? await Promise.all(found.map((file) => readSolution(problem, file)))
      : await withModel(problem, await selectSolutions(workspace, problem, files, settings));

  onEvent?.({ kind: "preparing", problem: problem.id });
  return withSession(await openSession(workspace, problem, settings), signal, (session) =>
    compareSolutions(session, solutions, { durationMs, jobs, signal, onProgress: onEvent }),
  );
}
