import { isUntouched, sourceDigest } from "../../../engine/judge/attempts.ts";
import { recordAttempt } from "../../../engine/judge/findings.ts";
import { judge } from "../../../engine/judge/judge.ts";
import { openSession } from "../../../engine/judge/session.ts";
import type { Settings } from "../../../engine/judge/settings.ts";
import { withSession } from "../../../engine/judge/setup.ts";
import { readSolution } from "../../../engine/judge/solution.ts";
import { shortSearch } from "../../../engine/search/short-search.ts";
import { judgeGrowth } from "../../../engine/timing/judge-growth.ts";
import { UserError } from "../../../problem/model/diagnostic.ts";
import type { CaseDetail, SolutionResult } from "../../../problem/model/result.ts";
import { showValue } from "../../../problem/model/show-value.ts";
import { clip } from "../../../problem/model/text.ts";
import type { Warn } from "../../../runtime/workspace/history.ts";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import type { Question, Submission } from "./record.ts";

export interface Judging {
  workspace: Workspace;
  settings: Settings;
  warn: Warn;
  signal?: AbortSignal | undefined;
}

const TEXT_ROOM = 300;

function failureOf({ call, stdin, expected, actual, message }: CaseDetail): Submission["failure"] {
  const [input, wanted, got] = [
    call ?? stdin,
    ...[expected, actual].map((one) => (one === undefined ? one : showValue(one, 100))),
  ];
  return { input: input && clip(input, TEXT_ROOM), expected: wanted, actual: got, message: clip(message, TEXT_ROOM) };
}

/** The digest of the question's code. Undefined while it is the stub. */
export async function writtenDigest({ workspace }: Judging, { id, file }: Question): Promise<string | undefined> {
  const problem = await loadProblem(workspace, id);
  const solution = await readSolution(problem, file);
  return isUntouched(problem.task, solution) ? undefined : sourceDigest(solution);
}

/** Shows nothing that the statement does not, so nothing is shrunk. */
export async function runExamples(
  { workspace, settings, signal }: Judging,
  { id, file }: Question,
): Promise<SolutionResult> {
  const problem = await loadProblem(workspace, id);
  const solution = await readSolution(problem, file);
  return withSession(await openSession(workspace, problem, settings), signal, async (session) => {
    const cases = await session.examples();
    if (cases.length === 0)
      throw new UserError({ message: `${id} has no examples`, help: "submit it to have it judged" });
    return judge(session, solution, { cases, shrinkMs: 0, failFast: true, signal });
  });
}

/** Judges it in full, as an attempt. Its growth is measured now and kept for the debrief. */
export async function submit(
  { workspace, settings, warn, signal }: Judging,
  { id, file }: Question,
  atMs: number,
): Promise<{ result: SolutionResult; submission: Submission }> {
  const problem = await loadProblem(workspace, id);
  const solution = await readSolution(problem, file);
  return withSession(await openSession(workspace, problem, settings), signal, async (session) => {
    const result = await judge(session, solution, {
      search: shortSearch(session),
      failFast: true,
      spareCore: true,
      signal,
    });
    const { verdict, failure } = result;
    const growth = verdict === "accepted" ? await judgeGrowth(session, solution, result) : undefined;
    await recordAttempt(session, solution, { ...result, growth }, warn);
    const submission = {
      atMs,
      source: sourceDigest(solution),
      verdict,
      failure: failure && failureOf(failure),
      growth,
    };
    return { result, submission };
  });
}
