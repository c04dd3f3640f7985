import { type Summary, topicsOf } from "../../features/practice/catalog.ts";
import { type ProgressOf, type Status, statusOf } from "../../features/practice/problem-progress.ts";
import { joinBlocks, plural, printableLine } from "../../problem/model/text.ts";
import type { Paint } from "./paint.ts";
import { paintDifficulty } from "./statement.ts";
import { alignColumns } from "./width.ts";

const DAY_MS = 86_400_000;
const BAR_WIDTH = 16;

/** A problem and how far the learner is with it. `--reporter json` gives these as they are. */
export interface ProblemRow {
  id: string;
  title: string;
  difficulty: Summary["difficulty"] | null;
  topics: string[];
  status: Status;
  attempts: number;
  hints: number;
  timeMs: number;
  /** When to review it, in ISO 8601. */
  due: string | null;
}

export interface TopicRow {
  topic: string;
  solved: number;
  total: number;
}

export function problemRows(catalog: Summary[], progressOf: ProgressOf, now: number): ProblemRow[] {
  return catalog.map(({ id, title, difficulty, topics }) => {
    const progress = progressOf(id);
    return {
      id,
      title,
      difficulty: difficulty ?? null,
      topics,
      status: statusOf(progress, now),
      attempts: progress.attempts,
      hints: progress.rounds.reduce((sum, round) => sum + round.hints, 0),
      timeMs: progress.rounds.reduce((sum, round) => sum + round.spentMs, 0),
      due: progress.card?.due.toISOString() ?? null,
    };
  });
}

export function countSolved(rows: ProblemRow[]): number {
  return rows.filter(({ due }) => due !== null).length;
}

export function topicRows(rows: ProblemRow[]): TopicRow[] {
  return topicsOf(rows).map((topic) => {
    const members = rows.filter(({ topics }) => topics.includes(topic));
    return { topic, solved: countSolved(members), total: members.length };
  });
}

/** Such as `4:07` or `1:04:07`. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, "0");
  const lead = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${lead}:${two(seconds)}`;
}

export function reviewWords(dueAt: number, now: number): string {
  if (dueAt <= now) return "now";
  return dueAt - now < DAY_MS / 2 ? "within a day" : `in ${plural(Math.round((dueAt - now) / DAY_MS), "day")}`;
}

function paintStatus({ status }: ProblemRow, paint: Paint): string {
  return { new: paint.dim, started: paint.yellow, solved: paint.green, due: paint.magenta }[status](status);
}

function table(headings: string[], rows: string[][], paint: Paint, right: number[] = []): string[] {
  return rows.length === 0 ? [] : alignColumns([headings.map(paint.dim), ...rows], right);
}

export function listLines(rows: ProblemRow[], paint: Paint): string[] {
  if (rows.length === 0) return ["No problem matches."];
  const cells = rows.map((row) => [
    printableLine(row.id),
    paintDifficulty(row.difficulty, paint),
    paintStatus(row, paint),
    printableLine(row.topics.join(", ")),
  ]);
  return joinBlocks([
    table(["problem", "difficulty", "status", "topics"], cells, paint),
    [`${plural(rows.length, "problem")}, ${countSolved(rows)} solved. Begin one with: kata start PROBLEM`],
  ]);
}

export function progressLines(rows: ProblemRow[], now: number, paint: Paint): string[] {
  const total = (key: "attempts" | "hints" | "timeMs"): number => rows.reduce((sum, row) => sum + row[key], 0);
  const effort = `${plural(total("attempts"), "attempt")}, ${plural(total("hints"), "hint")}, ${formatClock(total("timeMs"))} spent`;
  const topics = topicRows(rows).map(({ topic, solved, total: count }) => {
    const filled = Math.ceil((BAR_WIDTH * solved) / count - 0.5);
    const bar = paint.green("█".repeat(filled)) + paint.dim("░".repeat(BAR_WIDTH - filled));
    return [printableLine(topic), `${solved}/${count}`, bar];
  });
  const worked = rows
    .filter(({ status }) => status !== "new")
    .map((row) => [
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
    [
      `${paint.bold(`Solved ${countSolved(rows)} of ${rows.length}`)}: ${effort}.`,
      due.length > 0 ? `Due for review: ${due.join(", ")}. Begin with: kata start` : begin,
    ],
  ]);
}
