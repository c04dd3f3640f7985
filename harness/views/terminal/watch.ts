import { shortPath } from "../../problem/model/path.ts";
import { formatDuration } from "../../problem/model/quantity.ts";
import type { GrowthResult, SolutionResult } from "../../problem/model/result.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { clipLines, indented, joinBlocks, plural, printable, printableLine } from "../../problem/model/text.ts";
import { growthWords } from "../growth-words.ts";
import { formatClock, reviewWords } from "../time-words.ts";
import { terminalComparison } from "./comparison.ts";
import { renderDiagnostic } from "./diagnostic.ts";
import { renderDetail } from "./failure.ts";
import type { Page } from "./markdown.ts";
import { NO_PAINT, type Paint } from "./paint.ts";
import { shellWord } from "./shell-word.ts";
import { shownLines } from "./show.ts";
import { hintLines, statementLines } from "./statement.ts";
import type { Pane, WatchView } from "./watch-view.ts";
import { paneOf } from "./watch-view.ts";
import { wrapLine, wrapText } from "./wrap.ts";

export function growthLine(growth: GrowthResult, paint: Paint): string {
  return (growth.meets === false ? paint.yellow : String)(`Growth: ${printableLine(growthWords(growth))}.`);
}

function acceptedText({ effort: { solved }, growth }: WatchView, result: SolutionResult, paint: Paint): string {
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
  if (growth) lines.push("", `  ${growthLine(growth, paint)}`);
  return [...lines, ...result.notes.map((note) => paint.dim(`  note: ${printableLine(note)}`))].join("\n");
}

/** Failures in full and first; of several that pass, a line each. */
function triedText(results: SolutionResult[], paint: Paint): string {
  const inFull = results.filter(({ shown }) => !shown || results.length === 1);
  const brief = results.flatMap(({ shown }) => {
    if (!shown || results.length === 1) return [];
    const given = shown.call ?? showValue(shown.stdin ?? "", 60);
    const printed = shown.printed.trim() ? indented(printable(clipLines(shown.printed, 6)).split("\n"), "    ") : [];
    const actual = shown.actual === undefined ? "" : ` → ${showValue(shown.actual, 60)}`;
    return [`${paint.green("✓")} ${given}${actual}`, ...printed.map((line) => paint.dim(line))];
  });
  const passed = results.filter(({ verdict }) => verdict === "accepted").length;
  const count = results.length > 1 ? [paint.bold(`${passed} of ${results.length} examples passed`), ""] : [];
  const details = inFull.flatMap((result) => {
    const detail = result.failure ?? result.shown;
    return detail ? [renderDetail(result, detail, paint)] : [];
  });
  return [...count, ...details, ...brief].join("\n");
}

/** The pictures and prints were shown with the result, and would push the steps off the screen. */
function traceText(result: SolutionResult, paint: Paint): string {
  const detail = result.failure ?? result.shown;
  return detail ? renderDetail(result, { ...detail, drawing: undefined, pictures: undefined, printed: "" }, paint) : "";
}

function newsText(view: WatchView, pane: Exclude<Pane, { kind: "statement" | "help" }>, paint: Paint): string {
  if (pane.kind === "tried") return triedText(pane.results, paint);
  if (pane.kind === "trace") return traceText(pane.result, paint);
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
  if (pane.kind === "help") return shownLines(pane, page).flatMap((line) => wrapLine(line, page.width));
  const text = newsText(view, pane, isStale ? NO_PAINT : page.paint).trimEnd();
  // What is left over of a table's row must not look like the start of the next.
  const lines = wrapText(text, page.width, pane.kind === "comparison" ? 4 : undefined);
  return isStale ? lines.map(page.paint.dim) : lines;
}

export function bodyLines(view: WatchView, page: Page): string[] {
  return joinBlocks([paneLines(view, page), hintLines(view.hints, view.statement.hintCount, page)]);
}
