import { roundPoints } from "../../problem/model/points.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { detailLines, headline, verdictWords } from "../terminal/failure.ts";
import { NO_PAINT, type Paint } from "../terminal/paint.ts";

/** What one submission earned. The solutions of a `kata run` count as one submission without a name. */
export interface Marks {
  id: string;
  /** Null when any part could not be judged, which must never be read as a zero. */
  score: number | null;
  maxScore: number;
  results: SolutionResult[];
}

export interface GradeReport {
  isClass: boolean;
  /** Reads them anew on each call, one at a time, so that a class never has to fit in memory. */
  submissions(): Iterable<Marks>;
}

/** Gives its text piece by piece. It neither prints nor writes files. */
export type GradeReporter = (report: GradeReport, paint: Paint) => Iterable<string>;

export function isUnjudged({ verdict }: SolutionResult): boolean {
  return verdict === "skipped" || verdict === "judge-error";
}

export function marksOf(id: string, results: SolutionResult[]): Marks {
  const total = (key: "score" | "maxScore"): number =>
    roundPoints(results.reduce((sum, result) => sum + (result[key] ?? 0), 0));
  return { id, score: results.some(isUnjudged) ? null : total("score"), maxScore: total("maxScore"), results };
}

/** For the formats that hold one person's marks. */
export function soleSubmission(report: GradeReport): Marks {
  const [marks] = report.submissions();
  return marks ?? marksOf("", []);
}

export function formatPoints(points: number): string {
  return String(Number(points.toFixed(2)));
}

export function scoreWords({ score, maxScore }: Pick<Marks, "score" | "maxScore">): string {
  return score === null ? "not graded" : `${formatPoints(score)}/${formatPoints(maxScore)}`;
}

/** What follows a verdict that the spec's `expect` has a say on. */
export function expectationWords({ ok, expectedVerdicts }: SolutionResult): string {
  if (!expectedVerdicts) return "";
  return ok ? ", as expected" : `, not ${expectedVerdicts.map(verdictWords).join(" or ")}`;
}

/** One line, such as `wrong answer on example-2`. */
export function outcomeWords(result: SolutionResult): string {
  const { verdict, failure } = result;
  return (failure ? headline(verdict, failure) : verdictWords(verdict)) + expectationWords(result);
}

/** The outcome and, below it, the failure in full. It holds no control character but line feeds and tabs. */
export function explanation(result: SolutionResult): string {
  const details = result.failure ? detailLines(result, result.failure, NO_PAINT) : [];
  return [outcomeWords(result), "", ...details.map((line) => line.trimEnd())].join("\n").trimEnd();
}

/** Why a result needs a person's attention: no one file was found, or it could not be judged. */
export function obstacleOf(result: SolutionResult): string | undefined {
  return result.verdict === "missing" || isUnjudged(result)
    ? `${result.problem}: ${result.failure?.message}`
    : undefined;
}

/** The problem and the file. It is as the user wrote it, so each format has to escape it. */
export function subjectOf({ problem, solution }: SolutionResult): string {
  return solution ? `${problem} ${solution}` : problem;
}

/** The levels under which something was judged. */
export function isolationsOf(results: SolutionResult[]): string[] {
  const judged = results.filter((result) => result.verdict !== "missing" && !isUnjudged(result));
  return [...new Set(judged.map(({ isolation }) => isolation))];
}
