import { mapConcurrently } from "../../engine/judge/pool.ts";
import { namedCase, typedCase } from "../../engine/judge/replay.ts";
import { problemsWithSolutions, selectSolutions } from "../../engine/judge/select.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import { type Controls, type JudgeRequest, setUp } from "../../engine/judge/setup.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import type { Case } from "../../problem/model/case.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Mode } from "../../problem/model/verdict.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { RunEvent } from "./events.ts";

/** How solutions are called, and what becomes of their failures. */
export interface SolutionRequest extends JudgeRequest {
  mode?: Mode | undefined;
  /** How long to look for a smaller failing input. */
  shrinkMs?: number | undefined;
  /** Store the smallest failing input as a case. */
  save?: boolean | undefined;
}

export interface RunRequest extends SolutionRequest {
  /** Left out, every problem that has solutions. */
  problems?: string[] | undefined;
  /** With none, the workspace's solutions of each problem. */
  files: string[];
  /** Judge the case files of this folder instead of the suite. */
  casesFolder?: string | undefined;
  /** Run only the case of this name; `last` is the file's latest failure. */
  case?: string | undefined;
  /** Run only this input, as the user typed it. */
  input?: string | undefined;
  /** Go on after a failure. */
  all?: boolean | undefined;
  /** Whether a search follows the cases. Left out, it follows the whole suite and nothing else. */
  search?: boolean | undefined;
  /** Step through the failing or the given input. */
  trace?: boolean | undefined;
  /** Measure how each accepted solution's time grows. */
  growth?: boolean | undefined;
}

/** What a request names, found and read. */
export interface Selection {
  workspace: Workspace;
  settings: Settings;
  jobs: number;
  problems: { problem: Problem; solutions: Solution[] }[];
}

function discoverProblems(workspace: Workspace, { onEvent }: Controls<RunEvent>): string[] {
  const { ids, unknownFolders } = problemsWithSolutions(workspace);
  for (const name of unknownFolders) onEvent?.({ kind: "unknown-folder", name });
  return ids;
}

/** Everything is read before anything is judged, so that a mistake in the request shows at once. */
export async function select(request: RunRequest, controls: Controls<RunEvent>): Promise<Selection> {
  const { workspace, jobs, settings: choosing } = setUp(request, request.casesFolder ? [request.casesFolder] : []);
  const ids = request.problems ?? discoverProblems(workspace, controls);
  if (ids.length === 0)
    throw new UserError({
      message: "there is nothing to judge",
      help: "name a problem and a file (kata run PROBLEM FILE), or put solutions in solutions/<problem>/",
    });
  const loaded = await mapConcurrently(ids, 1, (id) => loadProblem(workspace, id));
  const settings = await choosing;
  const problems = await mapConcurrently(loaded, 1, async (problem) => ({
    problem,
    solutions: await selectSolutions(workspace, problem, request.files, settings, request.mode),
  }));
  return { workspace, settings, jobs, problems };
}

/** For a request that names one problem and one file. */
export async function selectOne(
  request: SolutionRequest & { problem: string; file: string },
): Promise<Omit<Selection, "problems"> & { problem: Problem; solution: Solution }> {
  const { problems, ...setup } = await select({ ...request, problems: [request.problem], files: [request.file] }, {});
  const { problem, solutions } = problems[0] as Selection["problems"][number];
  return { ...setup, problem, solution: solutions[0] as Solution };
}

/** The one case that the request asks for, if it does. */
export function askedCase(session: Session, solution: Solution, request: RunRequest): Promise<Case> | undefined {
  if (request.input !== undefined) return typedCase(session, request.input);
  return request.case === undefined ? undefined : namedCase(session, request.case, solution.file);
}
