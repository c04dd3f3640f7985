import { inferProblem, isSolutionName } from "../../engine/judge/infer-problem.ts";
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
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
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
  /** Left out, every problem that has solutions. A solution's file in their place has every file's problem inferred. */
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

/** The files to judge, by problem. */
async function filesByProblem(
  workspace: Workspace,
  { problems, files }: RunRequest,
  controls: Controls<RunEvent>,
  command: string,
): Promise<[problem: string, files: string[]][]> {
  const first = problems?.join(",");
  if (first === undefined || !isSolutionName(workspace, first))
    return (problems ?? discoverProblems(workspace, controls)).map((id) => [id, files]);
  const inferred = await mapConcurrently([first, ...files], 1, (file) => inferProblem(workspace, file, command));
  for (const inference of inferred) controls.onEvent?.({ kind: "inferred", ...inference });
  return [...new Set(inferred.map(({ problem }) => problem))].map((id) => [
    id,
    inferred.filter(({ problem }) => problem === id).map(({ file }) => file),
  ]);
}

/** Everything is read before anything is judged, so that a mistake in the request shows at once. */
export async function select(request: RunRequest, controls: Controls<RunEvent>, command = "run"): Promise<Selection> {
  const { workspace, jobs, settings: choosing } = setUp(request, request.casesFolder ? [request.casesFolder] : []);
  const asked = await filesByProblem(workspace, request, controls, command);
  if (asked.length === 0)
    throw new UserError({
      message: "there is nothing to judge",
      help: "name a problem and a file (kata run PROBLEM FILE), or put solutions in solutions/<problem>/",
    });
  const loaded = await mapConcurrently(asked, 1, async ([id, files]) => ({
    problem: await loadProblem(workspace, id),
    files,
  }));
  const settings = await choosing;
  const problems = await mapConcurrently(loaded, 1, async ({ problem, files }) => ({
    problem,
    solutions: await selectSolutions(workspace, problem, files, settings, request.mode),
  }));
  return { workspace, settings, jobs, problems };
}

/** For a request that names one file, after its problem or in its place. */
export async function selectOne(
  request: SolutionRequest & { problem: string; file?: string | undefined },
  controls: Controls<RunEvent> = {},
): Promise<Omit<Selection, "problems"> & { problem: Problem; solution: Solution }> {
  const { problem: first, file } = request;
  if (isSolutionName(openWorkspace(request.root), first) !== (file === undefined))
    throw new UserError({
      message:
        file === undefined
          ? `name the file to judge as well as ${first}`
          : `${first} is a file, where the problem belongs`,
      help: "give one file, alone or after its problem",
    });
  const files = file === undefined ? [] : [file];
  const { problems, ...setup } = await select({ ...request, problems: [first], files }, controls, "stress");
  const { problem, solutions } = problems[0] as Selection["problems"][number];
  return { ...setup, problem, solution: solutions[0] as Solution };
}

/** The one case that the request asks for, if it does. */
export function askedCase(session: Session, solution: Solution, request: RunRequest): Promise<Case> | undefined {
  if (request.input !== undefined) return typedCase(session, request.input);
  return request.case === undefined ? undefined : namedCase(session, request.case, solution.file);
}
