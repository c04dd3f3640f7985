import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { Limits } from "../../problem/model/verdict.ts";
import type { Launch } from "../../runtime/languages/language.ts";
import { isConversation } from "../judge/exchange.ts";
import { type Program, prepare } from "../judge/prepare.ts";
import { stdinOf } from "../judge/run-context.ts";
import { openRunner, type Runner } from "../judge/runner.ts";
import type { Session } from "../judge/session.ts";
import { limitsFor } from "../judge/settings.ts";
import type { Solution } from "../judge/solution.ts";
import type { Entry } from "./comparison.ts";

/** From the most exact to the most robust: many calls in one go, each call from fresh state, or a process for each. */
export type TimingMethod = "batched" | "fresh-state" | "process";

/** A solution that is open for timing. */
export interface TimedSolution {
  entry: Entry;
  program: Program;
  runner: Runner;
  /** A case's payload as the runner takes it. */
  encode(payload: string): string;
  /** Those that it was judged under. The runner's leave room for a batch of inputs. */
  limits: Limits;
  method: TimingMethod;
  /** How long a new process works before its times count. */
  warmUpMs: number;
  /** The size at which it hit a limit when judged, or infinity. */
  failsAt: number;
}

const BATCH_ROOM_BYTES = 256 * MEGABYTE;
const USUAL_WARM_UP_MS = 10;

function withFlags(launch: Launch, flags: string[], env: Record<string, string> = {}): Launch {
  const { warm } = launch;
  return {
    ...launch,
    warm: warm && { ...warm, argv: warm.argv.toSpliced(1, 0, ...flags), env: { ...warm.env, ...env } },
  };
}

export function addNote({ entry }: TimedSolution, note: string): void {
  if (!entry.notes.includes(note)) entry.notes.push(note);
}

/** Moves on to the next method, and tells the reader why. False if there is none. */
export function fallBack(solution: TimedSolution, reason: string): boolean {
  if (solution.method === "process") return false;
  if (solution.method === "fresh-state") return fallBackToProcesses(solution, reason);
  solution.method = "fresh-state";
  addNote(solution, `${reason}, so each call was timed alone from fresh state, which overstates a short one`);
  return true;
}

function fallBackToProcesses(solution: TimedSolution, reason: string): true {
  solution.method = "process";
  const cost = solution.program.mode === "program" ? "start-up included" : "with no warm-up";
  addNote(solution, `${reason}, so each call was timed in a new process, ${cost}`);
  return true;
}

/** For a solution that has been judged, and so is known to build. */
export async function openForTiming(
  { problem, settings }: Session,
  judged: Solution,
  entry: Entry,
  signal: AbortSignal | undefined,
): Promise<TimedSolution> {
  const program = (await prepare(problem.task, judged, { isolation: settings.isolation, signal })) as Program;
  const limits = limitsFor(problem, judged.language, settings);
  const { flags = [], env, warmUpMs = USUAL_WARM_UP_MS } = judged.language.justInTime ?? {};
  // A program's standard input is written here once, or the runner would write it again inside every timed run.
  const isLaidOut = program.mode === "program" && problem.task.kind !== "text";
  const written = new Map<string, string>();
  const encode = (payload: string): string => {
    if (isLaidOut && !written.has(payload)) written.set(payload, JSON.stringify(stdinOf(program, payload)));
    return written.get(payload) ?? payload;
  };
  const runner = await openRunner(
    isLaidOut ? { ...program, task: { kind: "text" } } : program,
    { ...limits, memoryBytes: limits.memoryBytes + BATCH_ROOM_BYTES },
    { signal, adjust: (launch) => withFlags(launch, flags, env) },
  );
  const failsAt = entry.result.failure?.size ?? Number.POSITIVE_INFINITY;
  const solution: TimedSolution = { entry, program, runner, encode, limits, method: "batched", warmUpMs, failsAt };
  if (!runner.hasWarm) fallBackToProcesses(solution, "it cannot be kept loaded");
  else if (entry.result.failedWarm) fallBackToProcesses(solution, "it goes wrong in a shared process");
  else if (isConversation(problem.task)) fallBack(solution, "the judge takes part in every case");
  if (isLaidOut) addNote(solution, "it is a program, so its time includes reading the input and printing the answer");
  return solution;
}
