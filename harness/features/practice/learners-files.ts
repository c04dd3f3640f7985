import { statSync } from "node:fs";
import { join } from "node:path";
import { canonicalPath, isLearnersFile, isPackaged } from "../../engine/judge/attempts.ts";
import { SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { solutionsIn } from "../../runtime/workspace/solutions.ts";
import { listFolder, problemFolders, requireInside, type Workspace } from "../../runtime/workspace/workspace.ts";
import type { PracticeHistory } from "./practice-history.ts";

/** Newest first, by when each was last saved or started. */
export function byRecency(files: string[], { entries }: PracticeHistory): string[] {
  const started = new Map(entries.flatMap((entry) => (entry.kind === "start" ? [[entry.file, entry.at]] : [])));
  const touched = (file: string): number => Math.max(statSync(file).mtimeMs, started.get(canonicalPath(file)) ?? 0);
  return files.toSorted((a, b) => touched(b) - touched(a));
}

/** The workspace's own solution files, each with its problem's id. */
export function workspaceFiles(workspace: Workspace): Map<string, string> {
  const folders = new Set(listFolder(join(workspace.root, "solutions")).map(nameKey));
  return new Map(
    listProblems(workspace)
      .filter(({ id }) => folders.has(nameKey(id)))
      .flatMap(({ id }) =>
        solutionsIn(workspace.root, id, SOURCE_EXTENSIONS)
          .filter((file) => !isPackaged(file))
          .map((file) => [file, id]),
      ),
  );
}

/** The problem of this workspace that the learner touched last. */
export async function currentProblem(workspace: Workspace, history: PracticeHistory): Promise<Problem | undefined> {
  const ids = workspaceFiles(workspace);
  const problems = new Map<string, Problem>();
  for (const file of byRecency([...ids.keys()], history)) {
    const id = ids.get(file) ?? "";
    const problem = problems.get(id) ?? (await loadProblem(workspace, id));
    problems.set(id, problem);
    if (isLearnersFile(problem, file)) return problem;
  }
  return undefined;
}

/** Newest first. */
export function learnersFiles(workspace: Workspace, problem: Problem, history: PracticeHistory): string[] {
  const files = solutionsIn(workspace.root, problem.id, SOURCE_EXTENSIONS);
  return byRecency(
    files.filter((file) => isLearnersFile(problem, file)),
    history,
  );
}

export function solutionsFolder({ root }: Workspace, { id }: Problem): string {
  return problemFolders(root, "solutions", id)[0] ?? join(root, "solutions", id);
}

/** For a request that may write nothing outside the workspace, as the browser's may not. */
export function requireSolutionsInside(workspace: Workspace, problem: Problem): void {
  for (const path of [
    solutionsFolder(workspace, problem),
    ...solutionsIn(workspace.root, problem.id, SOURCE_EXTENSIONS),
  ])
    requireInside(workspace, path);
}
