import { printableLine } from "../../problem/model/text.ts";
import { type GradeReport, isolationsOf, isUnjudged, obstacleOf } from "./marks.ts";
import type { RunReport } from "./report.ts";

type Cell = string | number | null;

/**
 * An apostrophe keeps a spreadsheet from running text as a formula. It goes after a semicolon too, since some locales
 * begin a new cell there.
 */
function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = printableLine(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const row = (cells: Cell[]): string => `${cells.map(cell).join(",")}\n`;

/** A row for each solution. */
export function csvReport({ results }: RunReport): string {
  const rows = results.map((result) => {
    const { problem, solution, language, verdict, ok, score, maxScore, isolation } = result;
    const earned = isUnjudged(result) ? null : score;
    return [problem, solution, language, verdict, `${ok}`, earned, maxScore, result.failure?.case ?? "", isolation];
  });
  const headings = ["problem", "solution", "language", "verdict", "ok", "score", "maxScore", "failedCase", "isolation"];
  return [headings, ...rows].map(row).join("");
}

/** A row for each submission. What could not be graded has an empty score. */
export function* gradebook(report: GradeReport): Iterable<string> {
  let isFirst = true;
  for (const { id, score, maxScore, results } of report.submissions()) {
    if (isFirst) {
      const perProblem = results.flatMap(({ problem }) => [`${problem} score`, `${problem} verdict`]);
      yield row(["id", "status", "score", "maxScore", ...perProblem, "isolation", "notes"]);
    }
    isFirst = false;
    yield row([
      id,
      score === null ? "error" : "graded",
      score,
      maxScore,
      ...results.flatMap((result) => [result.score, result.verdict]),
      isolationsOf(results).join(" "),
      results.flatMap((result) => obstacleOf(result) ?? []).join(". "),
    ]);
  }
}
