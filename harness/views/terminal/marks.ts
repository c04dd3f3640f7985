import { isolationsOf, isUnjudged, type Marks, obstacleOf, stepLines } from "../../features/grade/marks.ts";
import { formatPoints } from "../../problem/model/points.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { joinBlocks, plural, printableLine } from "../../problem/model/text.ts";
import type { GradeReport } from "../data/report.ts";
import { soleSubmission } from "../data/report.ts";
import { resultWords } from "../failure-words.ts";
import { classNotes, scoreWords } from "../result-words.ts";
import { renderDetail } from "./failure.ts";
import type { Paint } from "./paint.ts";
import { alignColumns } from "./width.ts";

function painted(result: SolutionResult, text: string, paint: Paint): string {
  return (isUnjudged(result) ? paint.yellow : result.ok ? paint.green : paint.red)(text);
}

function isolationWords(levels: string[], paint: Paint): string {
  return levels.length > 0 ? paint.dim(`  (isolation: ${levels.join(", ")})`) : "";
}

function oneSubmission(marks: Marks, paint: Paint): string {
  const { id, results } = marks;
  const details = results.flatMap((result) =>
    result.failure
      ? renderDetail({ ...result, solution: result.solution || result.problem }, result.failure, paint)
      : [],
  );
  const rows = results.map((result) => [
    `${painted(result, isUnjudged(result) ? "-" : result.ok ? "✓" : "✗", paint)} ${printableLine(result.problem)}`,
    printableLine(result.solution),
    painted(result, resultWords(result), paint),
    scoreWords(result),
    isUnjudged(result)
      ? ""
      : paint.dim(printableLine(result.groups.map((group) => `${group.name} ${scoreWords(group)}`).join(", "))),
  ]);
  const total = `${paint.bold(`${printableLine(id)}: ${scoreWords(marks)}`)}${isolationWords(isolationsOf(results), paint)}`;
  const notes = results.flatMap(({ problem, failure, notes }) =>
    failure ? [] : notes.map((note) => `${paint.dim(printableLine(`note: ${problem}: ${note}`))}\n`),
  );
  const steps = stepLines(marks).map((line) => `${printableLine(line)}\n`);
  return [...details, `${alignColumns(rows, [3]).join("\n")}\n`, `${notes.join("")}${steps.join("")}${total}\n`].join(
    "\n",
  );
}

function wholeClass(submissions: Iterable<Marks>, paint: Paint): string {
  const rows: string[][] = [];
  const obstacles: string[] = [];
  const notes = classNotes();
  const scores: number[] = [];
  let held = 0;
  const [levels, names] = [new Set<string>(), new Set<string>()];
  for (const marks of submissions) {
    const { score, results } = marks;
    // Two students may have one name, and then the id tells them apart.
    const id = marks.name === undefined || names.has(marks.name) ? marks.id : marks.name;
    names.add(id);
    if (rows.length === 0) {
      const headings = ["submission", "score", ...results.map(({ problem }) => printableLine(problem))];
      rows.push(headings.map((heading) => paint.dim(heading)));
    }
    const cells = results.map((result) =>
      painted(result, `${isUnjudged(result) ? "" : `${scoreWords(result)} `}${resultWords(result)}`, paint),
    );
    rows.push([printableLine(id), scoreWords(marks), ...cells]);
    for (const obstacle of results.map(obstacleOf)) if (obstacle) obstacles.push(printableLine(`${id}, ${obstacle}`));
    for (const level of isolationsOf(results)) levels.add(level);
    notes.add(marks);
    if (marks.isHeld) held++;
    else if (score !== null) scores.push(score);
  }
  const ungraded = rows.length - 1 - scores.length - held;
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const counts = [
    ...(scores.length > 0 ? [`${scores.length} graded, mean ${formatPoints(mean)}`] : []),
    ...(held > 0 ? [paint.yellow(`${held} held`)] : []),
    ...(ungraded > 0 ? [paint.yellow(`${ungraded} not graded`)] : []),
  ];
  const summary = `${plural(rows.length - 1, "submission")}: ${counts.join("; ")}${isolationWords([...levels], paint)}`;
  return `${joinBlocks([alignColumns(rows, [1]), obstacles, notes.lines().map(paint.dim), [summary]]).join("\n")}\n`;
}

export function marksTerminal(report: GradeReport, paint: Paint): string[] {
  return [report.isClass ? wholeClass(report.submissions(), paint) : oneSubmission(soleSubmission(report), paint)];
}
