import type { Problem } from "../../problem/model/problem.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { listWords } from "../../problem/model/text.ts";
import type { Trace } from "../../problem/model/trace.ts";
import type { Input } from "../../problem/model/value.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import { encodeInput } from "../../problem/types/payload.ts";
import type { Launch } from "../../runtime/languages/language.ts";
import { LANGUAGES } from "../../runtime/languages/registry.ts";
import { decodeOutput } from "../../runtime/process/prints.ts";
import { withMayThrow } from "./may-throw.ts";
import type { Program } from "./prepare.ts";
import { prepare } from "./prepare.ts";
import { readTrace } from "./read-trace.ts";
import type { Runner } from "./runner.ts";
import { openRunner } from "./runner.ts";
import type { Session } from "./session.ts";
import { limitsFor } from "./settings.ts";
import type { Solution } from "./solution.ts";

/** Runs a case once more, contained as usual, only to watch it. Nothing that is seen here changes a verdict. */

const MAX_HEARD_BYTES = 8 * MEGABYTE;
/** Long enough to get past reading the input, and for a few samples. */
const SAMPLING_MS = 600;

async function observe(
  problem: Problem,
  program: Program,
  payload: string,
  what: "trace" | "locate",
  limits: Limits,
  signal: AbortSignal | undefined,
): Promise<{ heard: string; launch: Launch | undefined }> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  let launch: Launch | undefined;
  const runner = await openRunner(program, limits, {
    signal,
    onStderr(chunk) {
      bytes += chunk.length;
      if (bytes <= MAX_HEARD_BYTES) chunks.push(chunk);
    },
    adjust(plain) {
      launch = withMayThrow(problem, plain);
      return { ...launch, fresh: { ...launch.fresh, env: { ...launch.fresh.env, KATA_OBSERVE: what } } };
    },
  });
  try {
    if (what === "trace" || launch?.sampledLines) await runner.runFresh(payload, false);
  } finally {
    await runner.close();
  }
  return { heard: decodeOutput(Buffer.concat(chunks)), launch };
}

/** The line on which a solution that runs out of time spends most of it, where its language can tell. */
export async function busiestLine(
  problem: Problem,
  runner: Runner,
  payload: string,
  signal?: AbortSignal,
): Promise<number | undefined> {
  if (problem.isInteractive) return undefined;
  const limits = { ...runner.limits, timeMs: SAMPLING_MS, memoryBytes: runner.limits.memoryBytes + 128 * MEGABYTE };
  const { heard, launch } = await observe(problem, runner.program, payload, "locate", limits, signal);
  const lines = launch?.sampledLines?.(heard) ?? [];
  const countOf = (line: number): number => lines.filter((other) => other === line).length;
  return lines
    .slice(-100)
    .reduce<number | undefined>(
      (best, line) => (best !== undefined && countOf(best) > countOf(line) ? best : line),
      undefined,
    );
}

/** The trace of one input, or why there can be none. */
async function traceInput(
  session: Session,
  solution: Solution,
  input: Input,
  signal?: AbortSignal,
): Promise<Trace | string> {
  const { problem, settings } = session;
  if (!solution.language.traces) {
    const titles = LANGUAGES.filter(({ traces }) => traces).map(({ title }) => title);
    return `there is no trace in ${solution.language.title}, only in ${listWords(titles)}; --debug runs it in a debugger`;
  }
  if (problem.isInteractive) return "there is no trace of an interactive problem";
  const program = await prepare(problem.task, solution, { isolation: settings.isolation, signal, isTraced: true });
  if (program.kind !== "ready") return "this file could not be traced";
  const limits = limitsFor(problem, solution.language, settings);
  const { heard } = await observe(problem, program, encodeInput(problem.task, input), "trace", limits, signal);
  const trace = readTrace(heard, solution.source.text.split("\n"));
  return trace.steps.length > 0 ? trace : "none of the file's own lines ran, so there is no trace";
}

/** Gives the result the trace of the input that it shows, or a note on why it has none. */
export async function addTrace(
  session: Session,
  solution: Solution,
  result: SolutionResult,
  signal?: AbortSignal,
): Promise<void> {
  const input = (result.failure ?? result.shown)?.input;
  const nothing = result.failure
    ? undefined
    : "nothing failed, so there is no trace; --input or --case names an input to step through";
  const trace = input ? await traceInput(session, solution, input, signal) : nothing;
  if (typeof trace === "string") result.notes.push(trace);
  else result.trace = trace;
}
