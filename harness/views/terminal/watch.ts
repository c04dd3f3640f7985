import type { WatchAction } from "../../features/practice/watch-events.ts";
import { shortPath } from "../../problem/model/path.ts";
import { formatDuration } from "../../problem/model/quantity.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { joinBlocks, plural, printableLine } from "../../problem/model/text.ts";
import { terminalComparison } from "./comparison.ts";
import { renderDiagnostic } from "./diagnostic.ts";
import { renderDetail } from "./failure.ts";
import type { Page } from "./markdown.ts";
import { NO_PAINT, type Paint } from "./paint.ts";
import { formatClock, reviewWords } from "./progress.ts";
import { shellWord } from "./shell-word.ts";
import { hintLines, statementLines } from "./statement.ts";
import type { Pane, WatchView } from "./watch-view.ts";
import { hasNews, paneOf } from "./watch-view.ts";
import { wrapText } from "./wrap.ts";

function acceptedText({ effort: { solved } }: WatchView, result: SolutionResult, paint: Paint): string {
  const slowest = result.cases.reduce((most, { cpuMs }) => Math.max(most, cpuMs), 0);
  const passed = `${plural(result.cases.length, "case")} passed, the slowest in ${formatDuration(slowest)}`;

  const lines = [
    `${paint.green("✓")} ${paint.bold(printableLine(result.solution))}  ${paint.green("accepted")}: ${passed}`,
  ];
  if (solved) {
    const { round, dueAt } = solved;
    const effort = `${plural(round.attempts, "attempt")} and ${plural(round.hints, "hint")}`;
    const review = reviewWords(dueAt, Date.now());
    lines.push("", `  Solved in ${formatClock(round.spentMs)}, with ${effort}. Review it ${review}.`);
  }
  return [...lines, ...result.notes.map((note) => paint.dim(`  note: ${printableLine(note)}`))].join("\n");
}

function newsText(view: WatchView, pane: Exclude<Pane, { kind: "statement" }>, paint: Paint): string {
  if (pane.kind === "comparison") return terminalComparison(pane.comparison, paint);
  if (pane.kind === "error")
    return pane.diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, paint)).join("\n");
  const { result } = pane;
  if (!result.failure) return acceptedText(view, result, paint);
  const debug = ["kata", "run", result.problem, shortPath(result.file), "--debug"].map(shellWord).join(" ");
  const isWorthDebugging = result.failure.input !== undefined && !result.failure.dialogue;
  return renderDetail(result, result.failure, paint, isWorthDebugging ? [paint.dim(`debug: ${debug}`)] : []);
}

export function paneLines(view: WatchView, page: Page): string[] {
  const { isStale } = view;
  const pane = paneOf(view);
  if (!pane) return [];
  if (pane.kind === "statement") return statementLines(view.statement, page);
  const text = newsText(view, pane, isStale ? NO_PAINT : page.paint).trimEnd();
  // What is left over of a table's row must not look like the start of the next.
  const lines = wrapText(text, page.width, pane.kind === "comparison" ? 4 : undefined);
  return isStale ? lines.map(page.paint.dim) : lines;
}

export function bodyLines(view: WatchView, page: Page): string[] {
  return joinBlocks([paneLines(view, page), hintLines(view.hints, view.statement.hintCount, page)]);
}

export function keysLine(view: WatchView, paint: Paint): string {
  const offered = (action: WatchAction): string[][] =>
    view.actions.includes(action) ? [[action.charAt(0), action]] : [];
  const turn = hasNews(view) ? [["s", view.readsStatement ? "result" : "statement"]] : [];
  const keys = [...offered("hint"), ...turn, ...offered("compare"), ...offered("next"), ["q", "quit"]];
  return keys.map(([key = "", label = ""]) => `${paint.bold(key)} ${paint.dim(label)}`).join("   ");
}
