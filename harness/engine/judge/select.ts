import { join } from "node:path";

import { UserError } from "../../problem/model/diagnostic.ts";
import { nameKey, type Problem } from "../../problem/model/problem.ts";
import type { Mode } from "../../problem/model/verdict.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { findSolution, solutionsIn } from "../../runtime/workspace/solutions.ts";
import { isFolder, listFolder, type Workspace } from "../../runtime/workspace/workspace.ts";
import { requireRunnable } from "./prepare.ts";
import type { Settings } from "./settings.ts";
import { readSolution, SOURCE_EXTENSIONS, type Solution } from "./solution.ts";

/** The problems that the workspace has solutions for, and the folders of `solutions/` that are no problem's. */
export function problemsWithSolutions(workspace: Workspace): { ids: string[]; unknownFolders: string[] } {
  const ids = listProblems(workspace).map(({ id }) => id);
  const parent = join(workspace.root, "solutions");
  return {
    ids: ids.filter((id) => solutionsIn(workspace.root, id, SOURCE_EXTENSIONS).length > 0),
    unknownFolders: listFolder(parent).filter(
      (name) => isFolder(join(parent, name)) && !ids.some((id) => nameKey(id) === nameKey(name)),
    ),
  };
}

/** The named files, which must be able to run here, or else the workspace's solutions of the problem. */
export async function selectSolutions(
  workspace: Workspace,
  problem: Problem,
  names: string[],
  settings: Settings,
  mode?: Mode,
): Promise<Solution[]> {
  const files =
    names.length > 0
      ? names.map((name) => findSolution(workspace, problem, name))
      : solutionsIn(workspace.root, problem.id, SOURCE_EXTENSIONS);
  if (files.length === 0) {
    throw new UserError({
      message: `there is nothing to judge in solutions/${problem.id}/`,
      help: `name a file (kata run ${problem.id} FILE), or begin one with \`kata start ${problem.id}\``,
    });
  }
  const solutions = await Promise.all(files.map((file) => readSolution(problem, file, mode)));
  for (const solution of names.length > 0 ? solutions : [])
    await requireRunnable(problem.task, solution, settings.isolation);
  return solutions;
}
