import type { SolutionResult } from "../../problem/model/result.ts";
import { clip } from "../../problem/model/text.ts";
import { type Activity, record, type Warn } from "../../runtime/workspace/history.ts";
import { keepCode } from "../../runtime/workspace/kept-code.ts";
import { attemptOf } from "./attempts.ts";
import { failingTraits } from "./input-traits.ts";
import type { Session } from "./session.ts";
import type { Solution } from "./solution.ts";

const CALL_ROOM = 200;

/** What a final result adds to its attempt: the input that it failed on, or whether it met the target. */
export async function findingOf(
  session: Session,
  solution: Solution,
  result: SolutionResult,
): Promise<Activity | undefined> {
  const attempt = attemptOf(session.problem, solution, result.verdict);
  if (!attempt) return undefined;
  const about = { problem: attempt.problem, source: attempt.source };
  const { failure, growth } = result;
  if (typeof growth?.meets === "boolean") return { kind: "growth", ...about, meets: growth.meets };
  if (!failure?.input) return undefined;
  const written = await session.writtenCases();
  const ran = result.cases.length <= written.length ? written : await session.firstCases();
  const traits = failingTraits(session.problem.task, ran, result);
  return { kind: "failure", ...about, call: failure.call && clip(failure.call, CALL_ROOM), traits };
}

/** Adds a verdict on the whole suite to the history, if it is on the learner's own work. */
export async function recordAttempt(
  session: Session,
  solution: Solution,
  result: SolutionResult,
  warn: Warn,
): Promise<void> {
  const attempt = attemptOf(session.problem, solution, result.verdict);
  if (!attempt) return;
  // The code comes first, so that no attempt is ever without it.
  keepCode(attempt.source, solution, warn);
  record(attempt, warn);
  const finding = await findingOf(session, solution, result);
  if (finding) record(finding, warn);
}
