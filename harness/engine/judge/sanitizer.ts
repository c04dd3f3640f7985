import { messageOf } from "../../problem/model/diagnostic.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import { clip } from "../../problem/model/text.ts";
import type { Fault } from "../../problem/model/verdict.ts";
import { UNDEFINED_BEHAVIOUR } from "../../runtime/languages/crash-words.ts";
import { digest } from "../../runtime/store/cache.js";
import { cacheKey, keep, recall } from "../../runtime/store/remember.ts";
import { withMayThrow } from "./may-throw.ts";
import type { Outcome } from "./outcome.ts";
import type { PrepareOptions, Program } from "./prepare.ts";
import { prepare } from "./prepare.ts";
import type { Runner } from "./runner.ts";
import { openRunner } from "./runner.ts";
import type { Session } from "./session.ts";
import { limitsFor } from "./settings.ts";
import type { Solution } from "./solution.ts";

/** Runs small cases in a build that stops at undefined behaviour. Nothing else about those runs counts. */

/** CPU time that one solution's checks may take in all, and on one case. The build is tens of times slower. */
const BUDGET_MS = 500;
const CASE_MS = 150;
/** What starting a process for a case is charged, where there is no other way. */
const PROCESS_MS = 10;
/** A process that has found something also has to look up its lines. */
const LIMITS = { timeMs: 3000, moreMemoryBytes: 512 * MEGABYTE };

export interface Sanitizer {
  /** A fault or nothing for each payload, in order. Only the first fault is sure to be confirmed. */
  scan(payloads: string[]): AsyncGenerator<Fault | undefined>;
  /** With `isFinal`, a fault is one that a fresh process has shown. */
  check(payload: string, isFinal: boolean): Promise<Fault | undefined>;
  /** Why nothing could be checked, if so. */
  notes: string[];
  close(): Promise<void>;
}

/** A spec that expects a verdict of a file was written about the plain build, unless it expects a crash. */
export function isSanitized({ problem, settings }: Session, { language, expectedVerdicts }: Solution): boolean {
  const mayCrash = expectedVerdicts?.includes("runtime-error") ?? true;
  return language.sanitizes === true && settings.sanitize !== false && !problem.isInteractive && mayCrash;
}

/** Starts compiling at once, so that the two builds are made side by side. */
export function openSanitizer(
  session: Session,
  solution: Solution,
  options: Omit<PrepareOptions, "isolation">,
): Sanitizer {
  const { problem, settings } = session;
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]);
  const notes: string[] = [];
  const confirmed = new Map<string, Fault>();
  let isOff = false;
  let spentMs = 0;

  const giveUp = (error: unknown): undefined => {
    if (!isOff && !signal.aborted)
      notes.push(`not checked for undefined behaviour: ${clip(messageOf(error).split("\n")[0] ?? "", 200)}`);
    isOff = true;
    return undefined;
  };
  const built = prepare(problem.task, solution, {
    ...options,
    isolation: settings.isolation,
    signal,
    isSanitized: true,
  }).then((program) => {
    if (program.kind === "ready") return program;
    return giveUp(program.kind === "rejected" ? program.fault.message : program.reason);
  }, giveUp);
  let opening: Promise<Runner> | undefined;
  const open = (program: Program): Promise<Runner> => {
    const { memoryBytes, outputBytes } = limitsFor(problem, solution.language, settings);
    const limits = { timeMs: LIMITS.timeMs, memoryBytes: memoryBytes + LIMITS.moreMemoryBytes, outputBytes };
    opening ??= openRunner(program, limits, { signal, adjust: (launch) => withMayThrow(problem, launch) });
    return opening;
  };

  const faultOf = async (
    runner: Runner,
    payload: string,
    outcome: Outcome,
    isFinal: boolean,
  ): Promise<Fault | undefined> => {
    if (outcome.fault?.verdict !== "runtime-error" || outcome.thrown) return undefined;
    if (confirmed.size > 0 && !isFinal) return confirmed.get(payload) ?? outcome.fault;
    const { fault } = runner.hasWarm ? await runner.runFresh(payload, false) : outcome;
    if (fault?.message.startsWith(UNDEFINED_BEHAVIOUR)) confirmed.set(payload, fault);
    // What stopped it is harmless, or is the plain build's to report. Either way it would stop most other cases too.
    else isOff = confirmed.size === 0;
    return confirmed.get(payload);
  };

  async function* scan(payloads: string[]): AsyncGenerator<Fault | undefined> {
    const program = await built;
    const key = program && cacheKey("sanitized", program.key, digest(payloads.join("\n")));
    if (!program || !key || isOff || recall(key)) return;
    const runner = await open(program);
    // A later, shorter list is not left unchecked because the suite took the budget.
    const allowedMs = Math.max(BUDGET_MS, spentMs + BUDGET_MS / 10);
    let done = 0;
    for await (const outcome of runner.stream(payloads, () => CASE_MS)) {
      spentMs += outcome.fault?.verdict.endsWith("-limit") ? CASE_MS : outcome.ms;
      const fault = await faultOf(runner, payloads[done++] ?? "", outcome, false);
      const isLast = isOff || spentMs > allowedMs || done === payloads.length;
      if (isLast && confirmed.size === 0) keep(key, true);
      yield fault;
      if (isLast) return;
    }
  }

  async function check(payload: string, isFinal: boolean): Promise<Fault | undefined> {
    const program = await built;
    if (!program || isOff || confirmed.has(payload)) return confirmed.get(payload);
    const runner = await open(program);
    if (!runner.hasWarm && confirmed.size === 0 && spentMs > BUDGET_MS) return undefined;
    const outcome = await runner.run(payload, CASE_MS);
    if (!runner.hasWarm) spentMs += Math.max(PROCESS_MS, outcome.ms);
    return faultOf(runner, payload, outcome, isFinal);
  }

  return {
    notes,
    async *scan(payloads) {
      try {
        yield* scan(payloads);
      } catch (error) {
        giveUp(error);
      }
    },
    check: (payload, isFinal) => check(payload, isFinal).catch(giveUp),
    async close() {
      closing.abort();
      await built;
      await opening?.then((runner) => runner.close(), giveUp);
    },
  };
}
