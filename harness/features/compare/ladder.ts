import { fitGrowth } from "../../engine/stats/growth.ts";
import { type Batch, lapsAfter, type Pace, RESOLUTION_MS, TimingFault, timeBatch } from "./batch.ts";
import type { Curve } from "./comparison.ts";
import type { Contender } from "./contender.ts";
import { type Inputs, meanSize } from "./inputs.ts";
import type { Sighting } from "./memo.ts";

interface Rung extends Sighting {
  scale: number;
  size: number;
  payloads: string[];
  /** The quickest, since whatever disturbs a measurement slows it. */
  best: Batch;
  last: Batch;
}

const PACE: Pace = { targetMs: 0.3, characters: 300_000 };
/** Scales are counted down from full size in eighths of a doubling, so that solutions share inputs. */
const STEPS_PER_DOUBLING = 8;
const MAX_INPUTS = 8;
const MAX_PAYLOAD = 2_500_000;
/** The climb may overrun its budget until it has this many rungs, and a call on the next would take this long. */
const ENOUGH = { rungs: 7, callMs: 6 };
const MAX_OVERRUN = 20;

async function sample(contender: Contender, rung: Rung, timeMs?: number): Promise<void> {
  rung.last = await timeBatch(contender, rung.payloads, lapsAfter(rung.last, rung.payloads, PACE), timeMs);
  if (rung.last.ms < rung.best.ms) rung.best = rung.last;
}

async function firstVisit(
  contender: Contender,
  place: Pick<Rung, "scale" | "size" | "payloads">,
  timeMs: number,
): Promise<Rung> {
  const first = await timeBatch(contender, place.payloads, 1, timeMs);
  const again = contender.method === "batched" ? await timeBatch(contender, place.payloads, 1, timeMs) : first;
  const rung = {
    ...place,
    firstMs: first.ms,
    againMs: again.ms,
    best: first.ms < again.ms ? first : again,
    last: again,
  };
  for (let tries = 0; tries < 3 && contender.method === "batched"; tries++) {
    if (lapsAfter(rung.last, rung.payloads, PACE) * rung.payloads.length < 3 * rung.last.calls) break;
    await sample(contender, rung, timeMs);
  }
  return rung;
}

/** The exponent of time against scale, between the last two rungs. */
function slopeOf(rungs: Rung[]): number {
  const [below, top] = [rungs.at(-2), rungs.at(-1)];
  return below && top ? Math.log(top.best.ms / below.best.ms) / Math.log(top.scale / below.scale) : 1;
}

/** Doubles the size, or takes smaller steps where doubling would leap past the budget or leave too few points. */
function strideOf(slope: number, maxScale: number): number {
  if (slope > 9 || maxScale <= 16) return 1;
  if (slope > 4.5 || maxScale <= 50) return 2;
  return slope > 2.5 || maxScale <= 500 ? 4 : STEPS_PER_DOUBLING;
}

const copyingMsOf = ({ costMs, ms, calls }: Batch): number => costMs / calls - ms;

async function climb(
  contender: Contender,
  inputs: Inputs,
  family: string | undefined,
  budgetMs: number,
): Promise<Rung[]> {
  const rungs: Rung[] = [];
  const scaleAt = (step: number): number => Math.round(inputs.maxScale / 2 ** (step / STEPS_PER_DOUBLING));
  let spentMs = 0;
  let step = STEPS_PER_DOUBLING * Math.floor(Math.log2(inputs.maxScale));
  for (let misses = 0; step >= 0 && misses < 12 && spentMs < MAX_OVERRUN * budgetMs; ) {
    const scale = scaleAt(step);
    const top = rungs.at(-1);
    const rise = top ? (scale / top.scale) ** Math.max(1, slopeOf(rungs)) : 1;
    // A fixed cost, such as starting a process, does not grow and is no reason to stop.
    const fixedMs = top ? Math.min(...rungs.map(({ best }) => best.ms)) : 0;
    const growingMs = ((top?.best.ms ?? 0) - fixedMs) * rise;
    const callMs = fixedMs + growingMs;
    const count = top ? Math.max(1, Math.min(MAX_INPUTS, Math.floor(budgetMs / 20 / callMs))) : 1;
    const timeMs = Math.min(contender.limits.timeMs, top ? 300 + 4 * (budgetMs + fixedMs) : Number.POSITIVE_INFINITY);
    // Inputs come singly once they are long, and then sending and copying one may cost more than the call.
    const copyingMs = top?.payloads.length === 1 ? (copyingMsOf(top.best) * scale) / top.scale : 0;
    const hasEnough = rungs.length >= ENOUGH.rungs && growingMs + copyingMs > Math.max(ENOUGH.callMs, 4 * fixedMs);
    const costMs = 2 * (callMs * count + copyingMs);
    if (hasEnough ? spentMs + costMs > budgetMs && costMs > budgetMs / 4 : growingMs > 3 * budgetMs + 4 * fixedMs)
      break;

    const samples = await inputs.at(family, scale, contender.method === "process" ? 1 : count);
    const size = meanSize(samples);
    if (samples.some((made) => made.size >= contender.failsAt || made.payload.length > MAX_PAYLOAD)) break;
    if (size > 1.05 * (top?.size ?? 0)) {
      const startedAt = performance.now();
      try {
        rungs.push(
          await firstVisit(contender, { scale, size, payloads: samples.map(({ payload }) => payload) }, timeMs),
        );
        // One pause, for the compiler or for another program, would pass for steep growth and end the climb.
        const rung = rungs.at(-1) as Rung;
        for (let tries = 0; tries < 2 && top && rung.best.ms > 2 * callMs && rung.best.ms < budgetMs / 2; tries++)
          await sample(contender, rung, timeMs);
      } catch (error) {
        if (error instanceof TimingFault && /^(time|memory)-limit$/.test(error.fault.verdict)) break;
        throw error;
      }
      // The first rung also waits for the process to start.
      if (top) spentMs += performance.now() - startedAt;
      misses = 0;
    } else if (scale > 16) misses++;
    const isIdling = fixedMs > ENOUGH.callMs / 3 && growingMs < fixedMs && scale >= 16 && 16 * scale <= inputs.maxScale;
    const stride = isIdling ? 2 * STEPS_PER_DOUBLING : strideOf(slopeOf(rungs), inputs.maxScale);
    step = step === 0 ? -1 : stride * Math.floor((step - 1) / stride);
  }
  return rungs;
}

/**
 * Times one family at rising sizes, as far as the budget goes. Every size is then visited again, when the code is warm
 * and whatever disturbed the first visit has passed.
 */
export async function measureCurve(
  contender: Contender,
  inputs: Inputs,
  family: string | undefined,
  budgetMs: number,
): Promise<{ curve: Curve; sightings: Sighting[] }> {
  const rungs = await climb(contender, inputs, family, budgetMs / 2);
  const deadline = performance.now() + budgetMs / 2;
  for (let pass = 0; pass < 6 && (pass === 0 || performance.now() < deadline); pass++) {
    // After one pass over them all, only the sizes that the fit rests on.
    for (const rung of rungs.slice(pass === 0 ? 0 : -7).toReversed()) await sample(contender, rung);
  }
  const points = rungs.map(({ scale, size, best, last }) => ({
    scale,
    size,
    ms: best.ms,
    isBound: best.ms * Math.max(best.calls, last.calls) < RESOLUTION_MS,
  }));
  return { curve: { family, points, growth: fitGrowth(points) }, sightings: rungs };
}
