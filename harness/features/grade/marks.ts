import { withoutFlagAdvice } from "../../engine/judge/notes.ts";
import { formatPoints, roundPoints } from "../../problem/model/points.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import type { Step } from "./policy/terms.ts";
import { stepWords } from "./policy/terms.ts";

/** What one submission earned. The solutions of a `kata run` count as one submission without a name. */
export interface Marks {
  id: string;
  /** Null when any part could not be judged, which must never be read as a zero. */
  score: number | null;
  maxScore: number;
  results: SolutionResult[];
  /** Absent where the class is known only by its folders. */
  name?: string | undefined;
  /** The sum of the results, from which `steps` lead to `score`. */
  earned?: number | null | undefined;
  steps?: Step[] | undefined;
  /** The teacher has to settle which file was meant before the mark is uploaded. */
  isHeld?: boolean | undefined;
}

/** How the mark was reached, a line for each step. Empty if it is just the sum of the results. */
export function stepLines({ earned, steps = [] }: Marks): string[] {
  const start = steps.some(({ points }) => points !== 0) && typeof earned === "number";
  return [...(start ? [`earned ${formatPoints(earned)} on the problems`] : []), ...steps.map(stepWords)];
}

export function isUnjudged({ verdict }: Pick<SolutionResult, "verdict">): boolean {
  return verdict === "skipped" || verdict === "judge-error";
}

export function marksOf(id: string, results: SolutionResult[]): Marks {
  const total = (key: "score" | "maxScore"): number =>
    roundPoints(results.reduce((sum, result) => sum + (result[key] ?? 0), 0));
  return { id, score: results.some(isUnjudged) ? null : total("score"), maxScore: total("maxScore"), results };
}

/** Why a result needs a person's attention: no one file was found, or it could not be judged. */
export function obstacleOf(result: SolutionResult): string | undefined {
  return result.verdict === "missing" || isUnjudged(result)
    ? `${result.problem}: ${result.failure?.message}`
    : undefined;
}

/** The levels under which something was judged. */
export function isolationsOf(results: SolutionResult[]): string[] {
  const judged = results.filter((result) => result.verdict !== "missing" && !isUnjudged(result));
  return [...new Set(judged.map(({ isolation }) => isolation))];
}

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
    notes: result.notes.map(renamed),
    failure: failure && { ...failure, message: renamed(failure.message), printed: renamed(failure.printed) },
  };
}
