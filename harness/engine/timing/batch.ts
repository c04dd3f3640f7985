import type { Fault } from "../../problem/model/verdict.ts";
import { addNote, type TimedSolution } from "./timed-solution.ts";

/** One timed request. */
export interface Batch {
  calls: number;
  /** Per call. */
  ms: number;
  /** What the whole request took, with sending and copying the inputs. */
  costMs: number;
}

/** How long a batch should be. */
export interface BatchTarget {
  /** The calls should take this long together... */
  targetMs: number;
  /** ...unless their inputs would then be longer than this. A bound on the cost in time would shrink on a busy machine. */
  characters: number;
}

/** A solution failed while it was being timed. */
export class TimingFault extends Error {
  readonly solution: TimedSolution;
  readonly fault: Fault;
  constructor(solution: TimedSolution, fault: Fault) {
    super(fault.message);
    this.solution = solution;
    this.fault = fault;
  }
}

/** A batch shorter than this is mostly the clock and cold caches. */
export const RESOLUTION_MS = 0.015;
/** Every call's input is built before the clock starts, so this bounds a batch's memory. */
const MAX_BATCH_CHARACTERS = 4_000_000;
/** Setting up a call costs about as much as copying this much input. */
const CALL_CHARACTERS = 100;
/** For a driver that takes far longer over each call than its input's length suggests. */
const MAX_COST_MS = 50;
/** For a clock that did not tick. */
const SHORTEST_MS = 1e-5;

export function lengthOf(payloads: string[]): number {
  return payloads.reduce((sum, payload) => sum + payload.length, 0);
}

/** Makes `passes` passes over the payloads, or one if the solution cannot be batched. Throws a `TimingFault`. */
export async function timeBatch(
  solution: TimedSolution,
  payloads: string[],
  passes: number,
  timeMs = solution.limits.timeMs * payloads.length + 1000,
): Promise<Batch> {
  const { runner, method } = solution;
  const calls = payloads.length * (method === "batched" ? passes : 1);
  const encoded = payloads.map(solution.encode);
  const startedAt = performance.now();
  let totalMs = 0;
  if (method === "batched") {
    const outcome = await runner.time(encoded, calls, timeMs);
    if (outcome.fault) throw new TimingFault(solution, outcome.fault);
    if (outcome.hint) addNote(solution, outcome.hint);
    totalMs = outcome.ms;
  }
  for (const payload of method === "batched" ? [] : encoded) {
    const sentAt = performance.now();
    const outcome = await (method === "process" ? runner.runFresh(payload) : runner.run(payload, timeMs));
    if (outcome.fault) throw new TimingFault(solution, outcome.fault);
    // The system counts a real program's CPU time in ticks, which are too coarse.
    totalMs += method === "process" && solution.program.mode === "program" ? performance.now() - sentAt : outcome.ms;
  }
  return { calls, ms: Math.max(totalMs, SHORTEST_MS) / calls, costMs: performance.now() - startedAt };
}

/** How many passes over the payloads the next batch should have, judging by the last. */
export function passesAfter(last: Batch, payloads: string[], { targetMs, characters }: BatchTarget): number {
  const perCall = lengthOf(payloads) / payloads.length + CALL_CHARACTERS;
  const wanted = Math.min(targetMs / last.ms, characters / perCall);
  const needed = Math.min((3 * RESOLUTION_MS) / last.ms, MAX_BATCH_CHARACTERS / perCall);
  const affordable = (last.calls * MAX_COST_MS) / last.costMs;
  return Math.max(1, Math.floor(Math.min(Math.max(wanted, needed), affordable) / payloads.length));
}
