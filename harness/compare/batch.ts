import type { Fault } from "../model/verdict.ts";
import { addNote, type Contender } from "./contender.ts";

/** One timed request. */
export interface Batch {
  calls: number;
  /** Per call. */
  ms: number;
  /** What the whole request took, with sending and copying the inputs. */
  costMs: number;
}

/** How long a batch should be. */
export interface Pace {
  /** The calls should take this long together... */
  targetMs: number;
  /** ...unless the request would then take longer than this. */
  maxCostMs: number;
}

/** A solution failed while it was being timed. */
export class TimingFault extends Error {
  readonly contender: Contender;
  readonly fault: Fault;
  constructor(contender: Contender, fault: Fault) {
    super(fault.message);
    this.contender = contender;
    this.fault = fault;
  }
}

/** Every call's input is built before the clock starts, so these bound a batch's memory. */
const MAX_CALLS = 50_000;
const MAX_BATCH_CHARACTERS = 4_000_000;
/** For a clock that did not tick. */
const SHORTEST_MS = 1e-5;

export function lengthOf(payloads: string[]): number {
  return payloads.reduce((sum, payload) => sum + payload.length, 0);
}

/** Goes round the payloads `laps` times; a contender that cannot batch goes round once. Throws a `TimingFault`. */
export async function timeBatch(
  contender: Contender,
  payloads: string[],
  laps: number,
  timeMs = contender.limits.timeMs * payloads.length + 1000,
): Promise<Batch> {
  const { runner, method } = contender;
  const calls = payloads.length * (method === "batched" ? laps : 1);
  const encoded = payloads.map(contender.encode);
  const startedAt = performance.now();
  let totalMs = 0;
  if (method === "batched") {
    const outcome = await runner.time(encoded, calls, timeMs);
    if (outcome.fault) throw new TimingFault(contender, outcome.fault);
    if (outcome.hint) addNote(contender, outcome.hint);
    totalMs = outcome.ms;
  }
  for (const payload of method === "batched" ? [] : encoded) {
    const sentAt = performance.now();
    const outcome = await (method === "process" ? runner.runFresh(payload) : runner.run(payload, timeMs));
    if (outcome.fault) throw new TimingFault(contender, outcome.fault);
    // The system counts a real program's CPU time in ticks, which are too coarse.
    totalMs += method === "process" && contender.program.mode === "program" ? performance.now() - sentAt : outcome.ms;
  }
  return { calls, ms: Math.max(totalMs, SHORTEST_MS) / calls, costMs: performance.now() - startedAt };
}

/** How many laps the next batch should have, judging by the last. */
export function lapsAfter(last: Batch, payloads: string[], { targetMs, maxCostMs }: Pace): number {
  const calls = Math.min(targetMs / last.ms, (last.calls * maxCostMs) / last.costMs, MAX_CALLS);
  return Math.max(1, Math.floor(Math.min(calls / payloads.length, MAX_BATCH_CHARACTERS / lengthOf(payloads))));
}
