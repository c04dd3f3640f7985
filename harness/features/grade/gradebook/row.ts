import { printableLine } from "../../../problem/model/text.ts";
import { isolationsOf, type Marks, obstacleOf, stepLines } from "../marks.ts";

/** Cells by column, in the order of the columns. A cell that is absent is empty. */
export type GradebookRow = Record<string, string>;

export const FIXED_COLUMNS = ["id", "status", "score", "maxScore", "isolation", "notes", "submittedBy"];

export const STATUSES = ["graded", "error", "stale"];

/** What students wrote can reach these, so they must never be taken for formulas. */
export const TEXT_COLUMNS = ["id", "notes", "submittedBy"];

export const scoreColumn = (problem: string): string => `${problem} score`;
export const verdictColumn = (problem: string): string => `${problem} verdict`;

/** What could not be graded has an empty score. */
export function rowOf(marks: Marks): GradebookRow {
  const { id, name, score, maxScore, results } = marks;
  const perProblem = results.flatMap((result) => [
    [scoreColumn(result.problem), String(result.score ?? "")],
    [verdictColumn(result.problem), result.verdict],
  ]);
  const notes = results.flatMap((result) => [
    obstacleOf(result) ?? [],
    result.notes.map((note) => `${result.problem}: ${note}`),
  ]);
  return {
    id: printableLine(id),
    status: score === null ? "error" : "graded",
    score: String(score ?? ""),
    maxScore: String(maxScore),
    ...Object.fromEntries(perProblem),
    isolation: isolationsOf(results).join(" "),
    notes: printableLine([...notes.flat(), ...stepLines(marks)].join(". ")),
    // Not `name`, which may be a column that the teacher added.
    ...(name !== undefined && { submittedBy: printableLine(name) }),
  };
}
