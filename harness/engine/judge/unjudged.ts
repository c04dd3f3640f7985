import type { CaseDetail, SolutionResult } from "../../problem/model/result.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { totalOf, unscoredGroups } from "./score.ts";
import type { Session } from "./session.ts";
import type { Solution } from "./solution.ts";

/** The result of a solution that ran no case. */
export function unjudgedResult(
  session: Session,
  solution: Pick<SolutionResult, "solution" | "file" | "language">,
  verdict: Verdict,
  failure: CaseDetail,
): SolutionResult {
  const groups = unscoredGroups(session.problem.groups, verdict);
  return {
    problem: session.problem.id,
    ...solution,
    isolation: session.settings.isolation.level,
    verdict,
    ok: verdict === "skipped",
    score: verdict === "judge-error" ? null : 0,
    maxScore: totalOf(groups, "maxScore"),
    groups,
    cases: [],
    failure,
    notes: [],
  };
}

export function identify({ source, file, language }: Solution): Pick<SolutionResult, "solution" | "file" | "language"> {
  return { solution: source.name, file, language: language.id };
}
