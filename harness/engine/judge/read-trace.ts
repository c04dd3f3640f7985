import { clip } from "../../problem/model/text.ts";
import type { Trace, TraceStep } from "../../problem/model/trace.ts";
import { MAX_TRACE_STEPS, OBSERVATION_MARK } from "../../problem/model/trace.ts";
import type { Value } from "../../problem/model/value.ts";
import { isRecord } from "../../problem/model/value.ts";

/**
 * Makes steps of a tracer's events, which docs/drivers.md describes. A solution can write them too, so nothing in them
 * is taken on trust.
 */

const MAX_TEXT = 200;
const MAX_VARIABLES = 24;

function* eventsIn(heard: string): Generator<Record<string, Value>> {
  for (const part of heard.split(OBSERVATION_MARK).slice(1)) {
    try {
      const event: unknown = JSON.parse(part.slice(0, part.indexOf("\n")));
      if (isRecord(event)) yield event;
    } catch {}
  }
}

const textOf = (value: Value | undefined): string | undefined =>
  typeof value === "string" ? clip(value, MAX_TEXT) : undefined;

function variablesOf(value: Value | undefined): Record<string, string> {
  const entries = Object.entries(isRecord(value) ? value : {}).slice(0, MAX_VARIABLES);
  return Object.fromEntries(entries.map(([name, text]) => [clip(name, 60), textOf(text) ?? ""]));
}

export function readTrace(heard: string, source: string[]): Trace {
  const steps: TraceStep[] = [];
  /** By depth: the step whose changes are not known yet. */
  const open: (TraceStep | undefined)[] = [];
  for (const event of eventsIn(heard)) {
    const { line, depth } = event;
    if (event.cut === true || steps.length >= MAX_TRACE_STEPS) return { steps, isCut: true, source };
    if (
      typeof line !== "number" ||
      !Object.hasOwn(source, line - 1) ||
      typeof depth !== "number" ||
      !(depth >= 0 && depth <= steps.length)
    )
      continue;
    const [call, returned, variables] = [textOf(event.call), textOf(event.returned), variablesOf(event.variables)];
    let last = call === undefined ? open[depth] : undefined;
    // A line that made calls goes on after them, and that is when its variables change.
    if (last && last !== steps.at(-1) && (returned !== undefined || Object.keys(variables).length > 0)) {
      last = { line: last.line, depth, variables: {} };
      steps.push(last);
    }
    if (last)
      Object.assign(
        last,
        { variables: { ...last.variables, ...variables } },
        returned === undefined ? {} : { returned },
      );
    open[depth] =
      event.end === true
        ? undefined
        : { line, depth, variables: last || call === undefined ? {} : variables, ...(call !== undefined && { call }) };
    if (open[depth]) steps.push(open[depth]);
  }
  return { steps, isCut: false, source };
}
