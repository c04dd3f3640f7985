import { relative, sep } from "node:path";
import { isUnjudged, stepLines } from "../../features/grade/marks.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { printableLine } from "../../problem/model/text.ts";
import { explanation, noteLines, outcomeWords, scoreWords, subjectOf } from "../result-words.ts";
import { withoutLogCommands } from "./log-commands.ts";
import type { GradeReport } from "./report.ts";

const escapeData = (text: string): string => withoutLogCommands(text).replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => escapeData(printableLine(text)).replace(/[:,]/g, encodeURIComponent);

function annotation(label: string, result: SolutionResult): string {
  // GitHub finds a file by its path from the top of the repository, wherever the step was run.
  const file = relative(process.env.GITHUB_WORKSPACE || process.cwd(), result.file).replaceAll(sep, "/");
  const properties = {
    ...(result.solution && { file, line: String(result.failure?.line ?? 1) }),
    title: `${label}: ${outcomeWords(result)}`,
  };
  const written = Object.entries(properties).map(([key, value]) => `${key}=${escapeProperty(value)}`);
  return `::${result.ok ? "warning" : "error"} ${written.join(",")}::${escapeData(explanation(result))}\n`;
}

/** A line of log for each solution, and an annotation on the file of each that is not ok. */
export function* githubReport(report: GradeReport): Iterable<string> {
  for (const marks of report.submissions()) {
    for (const result of marks.results) {
      const label = `${report.isClass ? `${marks.id} ` : ""}${subjectOf(result)}`;
      const score = report.hidesScores ? "" : `, ${scoreWords(result)}`;
      const standing = isUnjudged(result) ? "" : `${score} (isolation: ${result.isolation})`;
      const line = `${isUnjudged(result) ? "-" : result.ok ? "✓" : "✗"} ${label}: ${outcomeWords(result)}${standing}`;
      yield `${withoutLogCommands(printableLine(line))}\n`;
      if (!result.ok || isUnjudged(result)) yield annotation(label, result);
      else for (const note of noteLines(result)) yield `  ${withoutLogCommands(note)}\n`;
    }
    for (const line of stepLines(marks)) yield `  ${withoutLogCommands(printableLine(line))}\n`;
    if (marks.id && !report.isClass) yield `Score: ${scoreWords(marks)}\n`;
  }
}
