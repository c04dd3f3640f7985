import { clip, plural, printableLine } from "../../problem/model/text.ts";
import type { Trace, TraceStep } from "../../problem/model/trace.ts";
import type { Paint } from "./paint.ts";

/** A trace as lines: each that ran with what it changed, calls indented, and long loops folded. */

/** A loop keeps this many of its first rounds and of its last. */
const KEPT_ROUNDS = 2;
const MAX_ROWS = 150;
const MAX_INDENT = 12;
const CODE_WIDTH = 46;

type Row = TraceStep | { depth: number; remark: string };

/** Where the line of `steps[start]` comes round again in the same call. */
function roundsFrom(steps: TraceStep[], start: number): number[] {
  const { line, depth } = steps[start] as TraceStep;
  const starts = [start];
  for (let at = start + 1; at < steps.length; at++) {
    const step = steps[at] as TraceStep;
    if (step.depth < depth || (step.depth === depth && (step.call !== undefined || step.line < line))) break;
    if (step.depth === depth && step.line === line) starts.push(at);
  }
  return starts;
}

function folded(steps: TraceStep[]): Row[] {
  const rows: Row[] = [];
  const skips = new Map<number, [to: number, rounds: number]>();
  const inLoop = new Set<number>();
  for (let at = 0; at < steps.length; at++) {
    const [to, rounds] = skips.get(at) ?? [at, 0];
    if (rounds > 0) rows.push({ depth: (steps[at] as TraceStep).depth, remark: `⋮ ${plural(rounds, "more round")}` });
    at = to;
    const step = steps[at] as TraceStep;
    const starts = inLoop.has(at) || step.call !== undefined ? [] : roundsFrom(steps, at);
    for (const start of starts) inLoop.add(start);
    const hidden = starts.length - 1 - 2 * KEPT_ROUNDS;
    if (hidden > 2) skips.set(starts[KEPT_ROUNDS] as number, [starts[KEPT_ROUNDS + hidden] as number, hidden]);
    rows.push(step);
  }
  if (rows.length <= MAX_ROWS) return rows;
  return rows.toSpliced(MAX_ROWS / 2, rows.length - MAX_ROWS, {
    depth: 0,
    remark: `⋮ ${plural(rows.length - MAX_ROWS, "more step")}`,
  });
}

export function traceLines({ steps, isCut, source }: Trace, paint: Paint): string[] {
  const digits = String(source.length).length;
  const rows = folded(steps).map((row) => {
    const indent = "│ ".repeat(Math.min(row.depth, MAX_INDENT));
    if ("remark" in row) return { number: "", indent, code: row.remark, changes: "" };
    const facts = Object.entries(row.variables).map(([name, text]) => `${name} = ${text}`);
    const isCall = row.call !== undefined;
    const code = isCall ? `${row.call}(${facts.join(", ")})` : clip((source[row.line - 1] ?? "").trim(), CODE_WIDTH);
    const changes = [...(isCall ? [] : facts), ...(row.returned === undefined ? [] : [`→ ${row.returned}`])].join(", ");
    return { number: String(row.line), indent, code: printableLine(code), changes: printableLine(changes), isCall };
  });
  const width = Math.max(
    0,
    ...rows.filter(({ changes }) => changes).map(({ indent, code }) => indent.length + code.length),
  );
  const lines = rows.map(({ number, indent, code, changes, isCall }) => {
    const gap = " ".repeat(Math.max(0, width - indent.length - code.length) + 2);
    const shown = isCall ? paint.bold(code) : number ? code : paint.dim(code);
    return `${paint.dim(`${number.padStart(digits)}  ${indent}`)}${shown}${changes && gap + paint.yellow(changes)}`;
  });
  return [...lines, ...(isCut ? [paint.dim(`the trace stops here, after ${plural(steps.length, "step")}`)] : [])];
}
