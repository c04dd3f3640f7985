import { basename, join } from "node:path";
import { saveFailure } from "../../../engine/judge/replay.ts";
import { openSession, type Session } from "../../../engine/judge/session.ts";
import type { Settings } from "../../../engine/judge/settings.ts";
import { withSession } from "../../../engine/judge/setup.ts";
import { readSolution, SOURCE_EXTENSIONS, type Solution } from "../../../engine/judge/solution.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import type { JudgeProgress, SolutionResult } from "../../../problem/model/result.ts";
import { digest } from "../../../runtime/store/cache.js";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import { expectedVerdicts, STARTED_FILE, solutionsIn } from "../../../runtime/workspace/solutions.ts";
import { problemFolders, type Workspace } from "../../../runtime/workspace/workspace.ts";
import { writeNewFile } from "../../../runtime/workspace/write-file.ts";
import { type MutationScore, scoreMutants } from "./score-mutants.ts";

export interface MutateOptions {
  jobs: number;
  /** Store the inputs that tell the survivors from the original. */
  save: boolean;
  onEvent?: ((event: JudgeProgress) => void) | undefined;
}

/** The reference or, where a problem has only written cases, the first solution that is meant to pass. */
async function originalOf({ problem, reference }: Session): Promise<Solution | undefined> {
  if (reference) return reference.solution;
  const file = solutionsIn(problem.root, problem.id, SOURCE_EXTENSIONS).find(
    (path) => !STARTED_FILE.test(basename(path)) && !expectedVerdicts(problem, path),
  );
  return file === undefined ? undefined : readSolution(problem, file);
}

function saveSurvivor(workspace: Workspace, problem: Problem, result: SolutionResult): string | undefined {
  if (problem.task.kind !== "text") return saveFailure(workspace, problem, result);
  const { input, expected } = result.failure ?? {};
  if (!input || typeof expected !== "string") return undefined;
  const folder = problemFolders(workspace.root, "cases", problem.id)[0] ?? join(workspace.root, "cases", problem.id);
  const stem = join(folder, `found-${digest(String(input.stdin)).slice(0, 8)}`);
  writeNewFile(`${stem}.out`, expected);
  writeNewFile(`${stem}.in`, String(input.stdin));
  return `${stem}.in`;
}

/** The problem's mutation score, or why it has none. */
export async function mutateProblem(
  workspace: Workspace,
  id: string,
  settings: Settings,
  { jobs, save, onEvent }: MutateOptions,
): Promise<MutationScore | string> {
  const problem = await loadProblem(workspace, id);
  return withSession(await openSession(workspace, problem, settings), undefined, async (session) => {
    const original = await originalOf(session);
    if (!original) return "there is no reference, nor any other right solution";
    const solution = `mutants of ${original.source.name}`;
    const onProgress = (done: number, total: number): void =>
      onEvent?.({ kind: "progress", problem: id, solution, done, total });
    const scored = await scoreMutants(session, original, { jobs, onProgress });
    if ("verdict" in scored) return `${scored.solution} itself gets \`${scored.verdict}\``;
    const saved = scored.survivors.flatMap(
      ({ result }) => (save && result && saveSurvivor(workspace, problem, result)) || [],
    );
    return { ...scored, saved: [...new Set(saved)] };
  });
}
