import { fitGrowth } from "../stats/growth.ts";
import { type Batch, type BatchTarget, passesAfter, RESOLUTION_MS, TimingFault, timeBatch } from "./batch.ts";
import type { Curve } from "./comparison.ts";
import { type Inputs, meanSize } from "./inputs.ts";
import type { RepeatTiming } from "./memoization.ts";
import type { TimedSolution } from "./timed-solution.ts";

interface TimedSize extends RepeatTiming {
  scale: number;
  size: number;
  payloads: string[];
  /** The quickest, since whatever disturbs a measurement slows it. */
  best: Batch;
  last: Batch;
}

const BATCH_TARGET: BatchTarget = { targetMs: 0.3, characters: 300_000 };
/** Scales are counted down from full size in eighths of a doubling, so that solutions share inputs. */
const STEPS_PER_DOUBLING = 8;
const MAX_INPUTS = 8;
const MAX_PAYLOAD = 2_500_000;
/** The budget may be overrun until this many sizes are timed, and a call on the next would take this long. */
const ENOUGH = { sizes: 7, callMs: 6 };
const MAX_OVERRUN = 20;

async function sample(solution: TimedSolution, timed: TimedSize, timeMs?: number): Promise<void> {
  timed.last = await timeBatch(solution, timed.payloads, passesAfter(timed.last, timed.payloads, BATCH_TARGET), timeMs);
  if (timed.last.ms < timed.best.ms) timed.best = timed.last;
}

async function timeFirst(
  solution: TimedSolution,
  place: Pick<TimedSize, "scale" | "size" | "payloads">,
  timeMs: number,
): Promise<TimedSize> {
  const first = await timeBatch(solution, place.payloads, 1, timeMs);
  const again = solution.method === "batched" ? await timeBatch(solution, place.payloads, 1, timeMs) : first;
  const timed = {
    ...place,
    firstMs: first.ms,
    againMs: again.ms,
    best: first.ms < again.ms ? first : again,
    last: again,
  };
  for (let tries = 0; tries < 3 && solution.method === "batched"; tries++) {
    if (passesAfter(timed.last, timed.payloads, BATCH_TARGET) * timed.payloads.length < 3 * timed.last.calls) break;
    await sample(solution, timed, timeMs);
  }
  return timed;
}

/** The exponent of time against scale, between the last two sizes. */
function slopeOf(sizes: TimedSize[]): number {
  const [below, top] = [sizes.at(-2), sizes.at(-1)];
  return below && top ? Math.log(top.best.ms / below.best.ms) / Math.log(top.scale / below.scale) : 1;
}

/** Doubles the size, or takes smaller steps where doubling would leap past the budget or leave too few points. */
function stepsAfter(slope: number, maxScale: number): number {
  if (slope > 9 || maxScale <= 16) return 1;
  if (slope > 4.5 || maxScale <= 50) return 2;
  return slope > 2.5 || maxScale <= 500 ? 4 : STEPS_PER_DOUBLING;
}

const copyingMsOf = ({ costMs, ms, calls }: Batch): number => costMs / calls - ms;

async function timeRisingSizes(
  solution: TimedSolution,
  inputs: Inputs,
  family: string | undefined,
  budgetMs: number,
): Promise<TimedSize[]> {
  const sizes: TimedSize[] = [];
  const scaleAt = (step: number): number => Math.round(inputs.maxScale / 2 ** (step / STEPS_PER_DOUBLING));
  let spentMs = 0;
  let step = STEPS_PER_DOUBLING * Math.floor(Math.log2(inputs.maxScale));
  for (let misses = 0; step >= 0 && misses < 12 && spentMs < MAX_OVERRUN * budgetMs; ) {
    const scale = scaleAt(step);
    const top = sizes.at(-1);
    const rise = top ? (scale / top.scale) ** Math.max(1, slopeOf(sizes)) : 1;
    // A fixed cost, such as starting a process, does not grow and is no reason to stop.
    const fixedMs = top ? Math.min(...sizes.map(({ best }) => best.ms)) : 0;
    const growingMs = ((top?.best.ms ?? 0) - fixedMs) * rise;
    const callMs = fixedMs + growingMs;
    const count = top ? Math.max(1, Math.min(MAX_INPUTS, Math.floor(budgetMs / 20 / callMs))) : 1;
    const timeMs = Math.min(solution.limits.timeMs, top ? 300 + 4 * (budgetMs + fixedMs) : Number.POSITIVE_INFINITY);
    // Inputs come singly once they are long, and then sending and copying one may cost more than the call.
    const copyingMs = top?.payloads.length === 1 ? (copyingMsOf(top.best) * scale) / top.scale : 0;
    const hasEnough = sizes.length >= ENOUGH.sizes && growingMs + copyingMs > Math.max(ENOUGH.callMs, 4 * fixedMs);
    const costMs = 2 * (callMs * count + copyingMs);
    if (hasEnough ? spentMs + costMs > budgetMs && costMs > budgetMs / 4 : growingMs > 3 * budgetMs + 4 * fixedMs)
      break;

    const samples = await inputs.at(family, scale, solution.method === "process" ? 1 : count);
    const size = meanSize(samples);
    if (samples.some((made) => made.size >= solution.failsAt || made.payload.length > MAX_PAYLOAD)) break;
    if (size > 1.05 * (top?.size ?? 0)) {
      const startedAt = performance.now();
      try {
        sizes.push(await timeFirst(solution, { scale, size, payloads: samples.map(({ payload }) => payload) }, timeMs));
        // One pause, for the compiler or for another program, would pass for steep growth and end the curve.
        const timed = sizes.at(-1) as TimedSize;
        for (let tries = 0; tries < 2 && top && timed.best.ms > 2 * callMs && timed.best.ms < budgetMs / 2; tries++)
          await sample(solution, timed, timeMs);
      } catch (error) {
        if (error instanceof TimingFault && /^(time|memory)-limit$/.test(error.fault.verdict)) break;
        throw error;
      }
      // The first size also waits for the process to start.
      if (top) spentMs += performance.now() - startedAt;
      misses = 0;
    } else if (scale > 16) misses++;
    const isMostlyFixedCost =
      fixedMs > ENOUGH.callMs / 3 && growingMs < fixedMs && scale >= 16 && 16 * scale <= inputs.maxScale;
    const steps = isMostlyFixedCost ? 2 * STEPS_PER_DOUBLING : stepsAfter(slopeOf(sizes), inputs.maxScale);
    step = step === 0 ? -1 : steps * Math.floor((step - 1) / steps);
  }
  return sizes;
}

/**
 * Times one family at rising sizes, as far as the budget goes. Every size is then visited again, when the code is warm
 * and whatever disturbed the first visit has passed.
 */
export async function measureCurve(
  solution: TimedSolution,
  inputs: Inputs,
  family: string | undefined,
  budgetMs: number,
): Promise<{ curve: Curve; repeats: RepeatTiming[] }> {
  const sizes = await timeRisingSizes(solution, inputs, family, budgetMs / 2);
  const deadline = performance.now() + budgetMs / 2;
  for (let pass = 0; pass < 6 && (pass === 0 || performance.now() < deadline); pass++) {
    // After one pass over them all, only the sizes that the fit rests on.
    for (const timed of sizes.slice(pass === 0 ? 0 : -7).toReversed()) await sample(solution, timed);
  }
  const points = sizes.map(({ scale, size, best, last }) => ({
    scale,
    size,
    ms: best.ms,
    isBound: best.ms * Math.max(best.calls, last.calls) < RESOLUTION_MS,
  }));
  return { curve: { family, points, growth: fitGrowth(points) }, repeats: sizes };
}
