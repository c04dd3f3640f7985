import type { ProblemProgress } from "../../features/practice/problem-progress.ts";
import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import { shortPath } from "../../problem/model/path.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { formatDuration } from "../../problem/model/quantity.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { joinBlocks, plural, printableLine } from "../../problem/model/text.ts";
import { renderDiagnostic } from "./diagnostic.ts";
import { renderDetail } from "./failure.ts";
import type { Page } from "./markdown.ts";
import { NO_PAINT, type Paint } from "./paint.ts";
import { formatClock, reviewWords } from "./progress.ts";
import { shellWord } from "./shell-word.ts";
import { hintLines, statementLines } from "./statement.ts";
import { wrapText } from "./wrap.ts";

/** What there is to read: the statement, or the latest news of the file. */
export type Pane =
  | { kind: "statement" }
  | { kind: "result"; result: SolutionResult }
  | { kind: "error"; diagnostics: Diagnostic[] }
  | { kind: "comparison"; render(paint: Paint): string };

export interface WatchView {
  problem: Problem;
  file: string;
  progress: ProblemProgress;
  /** Undefined until the file has first been looked at. */
  pane: Pane | undefined;
  /** The pane is about an earlier save. */
  isStale: boolean;
  /** How many hints are shown. */
  hints: number;
  /** What is going on, in a line. */
  status: string;
  /** Something that the learner should know, such as that progress is not being saved. */
  notice?: string | undefined;
  /** The keys that do something now, with their labels. */
  keys: [key: string, label: string][];
}

function acceptedText({ progress: { rounds, card } }: WatchView, result: SolutionResult, paint: Paint): string {
  const slowest = result.cases.reduce((most, { cpuMs }) => Math.max(most, cpuMs), 0);
  const passed = `${plural(result.cases.length, "case")} passed, the slowest in ${formatDuration(slowest)}`;
  const round = rounds.findLast(({ solvedAt }) => solvedAt !== undefined);
  const lines = [
    `${paint.green("✓")} ${paint.bold(printableLine(result.solution))}  ${paint.green("accepted")}: ${passed}`,
  ];
  if (round && card) {
    const effort = `${plural(round.attempts, "attempt")} and ${plural(round.hints, "hint")}`;
    const review = reviewWords(card.due.getTime(), Date.now());
    lines.push("", `  Solved in ${formatClock(round.spentMs)}, with ${effort}. Review it ${review}.`);
  }
  return [...lines, ...result.notes.map((note) => paint.dim(`  note: ${note}`))].join("\n");
}

function newsText(view: WatchView, pane: Exclude<Pane, { kind: "statement" }>, paint: Paint): string {
  if (pane.kind === "comparison") return pane.render(paint);
  if (pane.kind === "error")
    return pane.diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, paint)).join("\n");
  const { result } = pane;
  if (!result.failure) return acceptedText(view, result, paint);
  const debug = ["kata", "run", result.problem, shortPath(result.file), "--debug"].map(shellWord).join(" ");
  const isWorthDebugging = result.failure.input !== undefined;
  return renderDetail(result, result.failure, paint, isWorthDebugging ? [paint.dim(`debug: ${debug}`)] : []);
}

export function paneLines(view: WatchView, page: Page): string[] {
  const { pane, isStale } = view;
  if (!pane) return [];
  if (pane.kind === "statement") return statementLines(view.problem, page);
  const text = newsText(view, pane, isStale ? NO_PAINT : page.paint).trimEnd();
  // What is left over of a table's row must not look like the start of the next.
  const lines = wrapText(text, page.width, pane.kind === "comparison" ? 4 : undefined);
  return isStale ? lines.map(page.paint.dim) : lines;
}

export function bodyLines(view: WatchView, page: Page): string[] {
  return joinBlocks([paneLines(view, page), hintLines(view.problem, view.hints, page)]);
}

export function keysLine({ keys }: WatchView, paint: Paint): string {
  return keys.map(([key, label]) => `${paint.bold(key)} ${paint.dim(label)}`).join("   ");
}
