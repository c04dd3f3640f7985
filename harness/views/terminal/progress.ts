import type { ListProgress, ProblemList, ProblemRow, ProgressReport } from "../../features/practice/overview.ts";
import { indented, joinBlocks, plural, printableLine, someOf } from "../../problem/model/text.ts";
import { formatClock, reviewWords } from "../time-words.ts";
import { habitLines } from "./habits.ts";
import type { Paint } from "./paint.ts";
import { shellWord } from "./shell-word.ts";
import { paintDifficulty } from "./statement.ts";
import { alignColumns } from "./width.ts";

const BAR_WIDTH = 16;

function paintStatus({ status }: ProblemRow, paint: Paint): string {
  return { new: paint.dim, started: paint.yellow, solved: paint.green, due: paint.magenta }[status](status);
}

function table(headings: string[], rows: string[][], paint: Paint, right: number[] = []): string[] {
  return rows.length === 0 ? [] : alignColumns([headings.map(paint.dim), ...rows], right);
}

function bar(solved: number, total: number, paint: Paint): string {
  const filled = Math.ceil((BAR_WIDTH * solved) / total - 0.5);
  return paint.green("█".repeat(filled)) + paint.dim("░".repeat(BAR_WIDTH - filled));
}

function studyListLines(list: ListProgress, rows: ProblemRow[], paint: Paint): string[] {
  const cells = rows.map((row) => [
    printableLine(row.id),
    paintDifficulty(row.difficulty, paint),
    paintStatus(row, paint),
  ]);
  const lines = new Map(alignColumns(cells).map((line, index) => [rows[index]?.id, line]));
  const topics = list.topics.map(({ topic, solved, total, problems }) => {
    const shown = problems.flatMap((id) => lines.get(id) ?? []);
    if (shown.length === 0) return [];
    return [
      `${paint.bold(printableLine(topic))}  ${solved}/${total}  ${bar(solved, total, paint)}`,
      ...indented(shown),
    ];
  });
  const next = rows.find(({ due }) => due === null);
  const summary = paint.bold(`${printableLine(list.title)}: solved ${list.solved} of ${list.total}.`);
  return joinBlocks([
    ...topics,
    [
      ...(list.credit ? [paint.dim(printableLine(list.credit))] : []),
      summary + (next ? ` Next: kata start ${printableLine(shellWord(next.id))}` : ""),
    ],
  ]);
}

export function listLines({ problems: rows, solved, list }: ProblemList, paint: Paint): string[] {
  if (rows.length === 0) return ["No problem matches."];
  if (list) return studyListLines(list, rows, paint);
  const cells = rows.map((row) => [
    printableLine(row.id),
    paintDifficulty(row.difficulty, paint),
    paintStatus(row, paint),
    printableLine(row.topics.join(", ")),
  ]);
  return joinBlocks([
    table(["problem", "difficulty", "status", "topics"], cells, paint),
    [`${plural(rows.length, "problem")}, ${solved} solved. Begin one with: kata start PROBLEM`],
  ]);
}

export function progressLines(report: ProgressReport, paint: Paint): string[] {
  const { problems: rows, at: now } = report;
  const total = (key: "attempts" | "hints" | "timeMs"): number => rows.reduce((sum, row) => sum + row[key], 0);
  const effort = `${plural(total("attempts"), "attempt")}, ${plural(total("hints"), "hint")}, ${formatClock(total("timeMs"))} spent`;
  const topics = report.topics.map(({ topic, solved, total: count }) => [
    printableLine(topic),
    `${solved}/${count}`,
    bar(solved, count, paint),
  ]);
  const worked = rows.map((row) => [
    printableLine(row.id),
    paintStatus(row, paint),
    String(row.attempts),
    formatClock(row.timeMs),
    String(row.hints),
    row.due === null ? "" : reviewWords(Date.parse(row.due), now),
  ]);
  const due = rows.filter(({ status }) => status === "due").map(({ id }) => printableLine(id));
  const begin = worked.length === 0 ? "Begin with: kata start" : "Nothing is due for review.";
  return joinBlocks([
    table(["topic", "solved"], topics, paint, [1]),
    table(["problem", "status", "attempts", "time", "hints", "review"], worked, paint, [2, 3, 4]),
    habitLines(report, paint),
    [
      `${paint.bold(`Solved ${report.solved} of ${report.total}`)}: ${effort}.`,
      due.length > 0 ? `Due for review: ${someOf(due)}. Begin with: kata start` : begin,
    ],
  ]);
}
