import { judge } from "../../engine/judge/judge.ts";
import { rememberFailure, typedCase } from "../../engine/judge/replay.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Scope } from "./watch-events.ts";

/** Runs the examples or the typed input, each in full and as it is. None of this is an attempt. */
export async function tryCases(
  session: Session,
  solution: Solution,
  scope: Exclude<Scope, { kind: "suite" }>,
  signal: AbortSignal,
): Promise<SolutionResult[]> {
  const cases =
    scope.kind === "input"
      ? [await typedCase(session, scope.text)]
      : (await session.suite()).filter(({ origin }) => origin === "example");
  const results: SolutionResult[] = [];
  for (const one of cases) {
    const result = await judge(session, solution, { cases: [one], show: true, shrinkMs: 0, signal });
    results.push(result);
    // A file that cannot run fails every case alike.
    if (result.cases.length === 0) break;
  }
  signal.throwIfAborted();
  const failed = results.find(({ failure }) => failure);
  if (failed) rememberFailure(session.problem, failed);
  return results;
}

/** The result whose input a trace would step through: the first that failed, or else the first. */
export function traceable(
  session: Session,
  { language }: Solution,
  results: SolutionResult[],
): SolutionResult | undefined {
  const result = results.find(({ failure }) => failure) ?? results[0];
  const hasInput = (result?.failure ?? result?.shown)?.input !== undefined;
  return hasInput && language.traces && !session.problem.isInteractive ? result : undefined;
}
