import { isolationsOf, isUnjudged, type Marks } from "../../features/grade/marks.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { printableLine } from "../../problem/model/text.ts";
import { resultWords } from "../failure-words.ts";
import { classNotes, explanation, markLines, scoreWords, subjectOf } from "../result-words.ts";
import type { GradeReport } from "./report.ts";

/** As code, where nothing becomes a link, a mention or an emoji. Entities keep any other character from being markup. */
function name(text: string): string {
  const line = printableLine(text);
  if (/^[\p{L}\p{N}_./ -]*$/u.test(line)) return line.trim() && `\`${line}\``;
  return `<code>${line.replace(/[^\p{L}\p{N} ]/gu, (character) => `&#${character.codePointAt(0)};`)}</code>`;
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}\n`;
}

const row = (cells: string[]): string => `| ${cells.join(" | ")} |\n`;
const heading = (cells: string[]): string => row(cells) + row(cells.map(() => "---"));
const isolationLine = (levels: string[]): string => (levels.length > 0 ? `\nIsolation: ${levels.join(", ")}.\n` : "");

function resultRow(result: SolutionResult, hidesScores: boolean): string {
  const { ok, groups } = result;
  const unjudged = isUnjudged(result);
  const scores = unjudged
    ? ["not graded", ""]
    : [scoreWords(result), groups.map((group) => `${name(group.name)} ${scoreWords(group)}`).join(", ")];
  return row([
    name(result.problem),
    name(result.solution),
    `${unjudged ? "–" : ok ? "✓" : "✗"} ${resultWords(result)}${ok && result.expectedVerdicts ? ", as expected" : ""}`,
    ...(hidesScores ? [] : scores),
  ]);
}

/** One submission in full. This is also a student's feedback file. */
export function markdownFeedback(marks: Marks, { hidesScores = false }: Pick<GradeReport, "hidesScores"> = {}): string {
  const { id, results } = marks;
  return [
    id ? `## ${name(marks.name ?? id)}: ${scoreWords(marks)}\n\n` : "## kata\n\n",
    heading(["Problem", "File", "Verdict", ...(hidesScores ? [] : ["Score", "Groups"])]),
    ...results.map((result) => resultRow(result, hidesScores)),
    marks.steps?.length ? `\n### How the mark was reached\n\n${fenced(markLines(marks).join("\n"))}` : "",
    ...results
      .filter((result) => !result.ok || isUnjudged(result) || result.notes.length > 0)
      .map((result) => `\n### ${name(subjectOf(result))}\n\n${fenced(explanation(result))}`),
    isolationLine(isolationsOf(results)),
  ].join("");
}

function* classTable(submissions: Iterable<Marks>): Iterable<string> {
  const levels = new Set<string>();
  const notes = classNotes();
  let isFirst = true;
  for (const marks of submissions) {
    const { id, results } = marks;
    if (isFirst)
      yield `## Marks\n\n${heading(["Submission", "Score", ...results.map(({ problem }) => name(problem))])}`;
    isFirst = false;
    const cells = results.map((result) => `${scoreWords(result)}, ${resultWords(result)}`);
    yield row([name(marks.name ?? id), scoreWords(marks), ...cells]);
    for (const level of isolationsOf(results)) levels.add(level);
    notes.add(marks);
  }
  if (notes.lines().length > 0) yield `\n${fenced(notes.lines().join("\n"))}`;
  yield isolationLine([...levels]);
}

export function markdownReport(report: GradeReport): Iterable<string> {
  return report.isClass
    ? classTable(report.submissions())
    : [...report.submissions()].map((marks) => markdownFeedback(marks, report));
}
