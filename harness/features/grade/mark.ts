import { withoutFlagAdvice } from "../../engine/judge/notes.ts";
import { roundPoints } from "../../problem/model/points.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { isUnjudged } from "../../views/data/marks.ts";

/** The result in the assignment's points. Whatever was not judged has no score, rather than none earned. */
export function inPoints(result: SolutionResult, points: number = result.maxScore): SolutionResult {
  const { groups, maxScore, verdict } = result;
  const isAccepted = verdict === "accepted";
  // Groups that are all worth nothing give no proportions, so the last one takes all.
  const share = (worth: number, isAll: boolean): number =>
    maxScore > 0 ? roundPoints((worth * points) / maxScore) : Number(isAll) * points;
  return {
    ...result,
    ok: isAccepted,
    notes: result.notes.map(withoutFlagAdvice),
    score: isUnjudged(result) ? null : share(result.score ?? 0, isAccepted),
    maxScore: points,
    groups: groups.map((group, index) => ({
      ...group,
      score: share(group.score, isAccepted && index === groups.length - 1),
      maxScore: share(group.maxScore, index === groups.length - 1),
    })),
  };
}

/** The result under the name that the student gave the file, in the compiler's messages too. */
export function underName(result: SolutionResult, solution: string, file: string): SolutionResult {
  const { failure } = result;
  const renamed = (text: string): string => text.replaceAll(result.solution, () => solution);
  return {
    ...result,
    solution,
    file,
    failure: failure && { ...failure, message: renamed(failure.message), printed: renamed(failure.printed) },
  };
}
