import { attemptOf } from "../../engine/judge/attempts.ts";
import { findingOf } from "../../engine/judge/findings.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Activity } from "../../runtime/workspace/history.ts";
import { keepCode } from "../../runtime/workspace/kept-code.ts";
import type { LiveEvent } from "./live-judge.ts";
import type { PracticeHistory } from "./practice-history.ts";

/** Gives the listener that adds to the history what a watch's saves come to. `add` also tells the watch of it. */
export function recordSaves(history: PracticeHistory, add: (activity: Activity) => void): (event: LiveEvent) => void {
  let lastFinding = "";

  const recordFinding = async (session: Session, solution: Solution, result: SolutionResult): Promise<void> => {
    const finding = await findingOf(session, solution, result);
    if (!finding || JSON.stringify(finding) === lastFinding) return;
    lastFinding = JSON.stringify(finding);
    add(finding);
  };

  const recordAttempt = ({ problem }: Session, solution: Solution, { verdict }: SolutionResult): void => {
    const attempt = attemptOf(problem, solution, verdict);
    const last = attempt && history.progressOf(problem.id).lastAttempts.get(attempt.file);
    // Opening the file, or saving it as it was, is no new attempt.
    if (!attempt || (last?.source === attempt.source && last.verdict === attempt.verdict)) return;
    keepCode(attempt.source, solution, history.warn);
    add(attempt);
  };

  return (event) => {
    if (event.kind !== "result" && event.kind !== "measured") return;
    const { session, solution, result } = event;
    if (event.kind === "result" && !event.isTentative) recordAttempt(session, solution, result);
    if (event.kind === "measured" || event.isFinal) recordFinding(session, solution, result).catch(() => {});
  };
}
