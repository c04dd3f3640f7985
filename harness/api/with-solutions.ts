import { requireRunnable } from "../engine/judge/prepare.ts";
import { openSession, type Session } from "../engine/judge/session.ts";
import { DEFAULT_SEED } from "../engine/judge/settings.ts";
import { readSolution, type Solution } from "../engine/judge/solution.ts";
import { UserError } from "../problem/model/diagnostic.ts";
import { chooseIsolation } from "../runtime/process/isolation.ts";
import { loadProblem } from "../runtime/workspace/problems.ts";
import { findSolution } from "../runtime/workspace/solutions.ts";
import { openWorkspace } from "../runtime/workspace/workspace.ts";
import { checkOptions } from "./options.ts";
import type { JudgeOptions, Problem } from "./surface.d.ts";

/** Opens the problem for files that can all run here, and closes it afterwards. */
export async function withSolutions<T>(
  named: string | Problem,
  files: string[],
  options: JudgeOptions,
  use: (session: Session, solutions: [Solution, ...Solution[]]) => Promise<T>,
): Promise<T> {
  checkOptions(options);
  const { root, seed = DEFAULT_SEED, isolation: wanted = "auto", ...limits } = options;
  const workspace = openWorkspace(root ?? (typeof named === "string" ? undefined : named.root));
  const problem = await loadProblem(workspace, typeof named === "string" ? named : named.id);
  const isolation = await chooseIsolation(wanted, [workspace.root]);
  const [first, ...others] = files.map((file) => readSolution(problem, findSolution(workspace, problem, file)));
  if (!first) throw new UserError({ message: "there is nothing to judge", help: "name at least one file" });
  for (const solution of [first, ...others]) await requireRunnable(problem.task, solution, isolation);
  const session = openSession(workspace, problem, { seed, isolation, ...limits });
  try {
    return await use(session, [first, ...others]);
  } finally {
    await session.close();
  }
}
