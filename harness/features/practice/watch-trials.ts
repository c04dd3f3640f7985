import { readTypedInput } from "../../engine/cases/typed-input.ts";
import { addTrace } from "../../engine/judge/observe.ts";
import { rememberFailure, typedCase } from "../../engine/judge/replay.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import type { TryOptions } from "../../engine/judge/try-each.ts";
import { tryEach } from "../../engine/judge/try-each.ts";
import type { Case } from "../../problem/model/case.ts";
import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import { diagnosticsOf } from "../../problem/model/diagnostic.ts";
import type { SolutionResult } from "../../problem/model/result.ts";

/** What a save runs. Only the suite makes an attempt. */
export type Scope = { kind: "suite" } | { kind: "examples"; inputs?: string[] } | { kind: "input"; text: string };

/** One of the inputs that are run beside the examples. It has neither if the run ended before its turn. */
export interface TriedInput {
  text: string;
  result?: SolutionResult | undefined;
  /** Why the problem does not take it. */
  diagnostics?: Diagnostic[] | undefined;
}

export interface Tried {
  /** One for each example, or one for the scope's only input. */
  results: SolutionResult[];
  inputs: TriedInput[];
}

async function readInput(session: Session, text: string): Promise<TriedInput & { asked?: Case }> {
  try {
    return { text, asked: await typedCase(session, text) };
  } catch (error) {
    const diagnostics = diagnosticsOf(error);
    if (!diagnostics) throw error;
    return { text, diagnostics };
  }
}

/** Runs the examples or the typed inputs, each in full and as it is. None of this is an attempt. */
export async function tryCases(
  session: Session,
  solution: Solution,
  scope: Exclude<Scope, { kind: "suite" }>,
  { onEarly, ...options }: Omit<TryOptions, "onEarly"> & { onEarly(tried: Tried): void },
): Promise<Tried> {
  const cases = scope.kind === "input" ? [await typedCase(session, scope.text)] : await session.examples();
  const typed: Awaited<ReturnType<typeof readInput>>[] = [];
  for (const text of (scope.kind === "examples" && scope.inputs) || []) typed.push(await readInput(session, text));
  const all = [...cases, ...typed.flatMap(({ asked }) => asked ?? [])];
  const sorted = (results: SolutionResult[]): Tried => {
    // A file that cannot run has a result even where there is no case.
    const count = results[0]?.cases.length === 0 ? 1 : cases.length;
    const rest = results.slice(count);
    const inputs = typed.map(({ text, diagnostics, asked }) => ({ text, diagnostics, result: asked && rest.shift() }));
    return { results: results.slice(0, count), inputs };
  };
  const results = await tryEach(session, solution, all, { ...options, onEarly: (early) => onEarly(sorted(early)) });
  const failed = results.find(({ failure }) => failure);
  if (failed) rememberFailure(session.problem, failed);
  return sorted(results);
}

/** The result whose input a trace would step through: the first that failed, or else the first. */
export function traceable(
  session: Session,
  { language }: Solution,
  results: SolutionResult[],
): SolutionResult | undefined {
  const result = results.find(({ failure }) => failure) ?? results[0];
  const hasInput = (result?.failure ?? result?.shown)?.input !== undefined;
  return hasInput && language.traces && !session.problem.isInteractive ? result : undefined;
}

export interface Traced {
  session: Session;
  solution: Solution;
  result: SolutionResult;
}

/** A copy of the result with its trace, or a note on why it has none. A typed input takes the place of its own. */
export async function withTrace(
  { session, solution, result }: Traced,
  typed: string | undefined,
  signal: AbortSignal,
): Promise<SolutionResult> {
  const input = typed === undefined ? undefined : readTypedInput(session.problem.task, typed);
  const traced = input
    ? { ...result, notes: [], failure: undefined, shown: { input, shrunk: false, message: "", printed: "" } }
    : { ...result, notes: [...result.notes] };
  await addTrace(session, solution, traced, signal);
  return traced;
}
