import type { Diagnostic } from "../problem/model/diagnostic.ts";
import { clip, printableLine } from "../problem/model/text.ts";
import { withoutLogCommands } from "../views/data/log-commands.ts";
import { renderDiagnostic } from "../views/terminal/diagnostic.ts";
import type { Page } from "../views/terminal/markdown.ts";
import { type Paint, paintWith } from "../views/terminal/paint.ts";

const REDRAW_MS = 80;
const BAR_WIDTH = 24;
const MAX_DIAGNOSTICS = 50;

function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

export function hasScreen(): boolean {
  return process.stdin.isTTY === true && isTerminal(process.stdout);
}

export function paintFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return paintWith(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal(stream)));
}

let statusShown = false;
let drawnAt = 0;

function clearStatus(): void {
  if (statusShown) process.stderr.write("\r\u001b[K");
  statusShown = false;
}

/** One line on standard error that each call replaces, with a bar if `fraction` is given. Only on a terminal. */
export function showStatus(text: string, fraction?: number): void {
  const isThrottled = fraction !== undefined && performance.now() - drawnAt < REDRAW_MS;
  if (isThrottled || !isTerminal(process.stderr)) return;
  drawnAt = performance.now();
  const filled = Math.round(Math.min(1, fraction ?? 0) * BAR_WIDTH);
  const bar = fraction === undefined ? "" : `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} `;
  process.stderr.write(`\r${clip(bar + printableLine(text), (process.stderr.columns || 80) - 1)}\u001b[K`);
  statusShown = true;
}

/** For text that is safe in a CI log already, and for a problem's own data, which must not change. */
export function printVerbatim(text: string): void {
  clearStatus();
  process.stdout.write(text);
}

export function print(text: string): void {
  printVerbatim(withoutLogCommands(text));
}

/** For what is not the command's result, so that standard output can be piped. */
export function remark(text: string): void {
  clearStatus();
  process.stderr.write(`${withoutLogCommands(printableLine(text))}\n`);
}

export function printDiagnostics(diagnostics: Diagnostic[]): void {
  clearStatus();
  const paint = paintFor(process.stderr);
  process.stderr.write(
    diagnostics
      .slice(0, MAX_DIAGNOSTICS)
      .map((diagnostic) => withoutLogCommands(renderDiagnostic(diagnostic, paint)))
      .join("\n"),
  );
  if (diagnostics.length > MAX_DIAGNOSTICS) remark(`and ${diagnostics.length - MAX_DIAGNOSTICS} more`);
}

/** Longer lines of prose are hard to read, however wide the terminal. */
const READABLE_WIDTH = 100;

export function stdoutPage(): Page {
  const width = Math.max(20, Math.min(process.stdout.columns || READABLE_WIDTH, READABLE_WIDTH));
  return { width, paint: paintFor(process.stdout) };
}
