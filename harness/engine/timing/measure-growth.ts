import { worstCurve } from "../stats/worst-curve.ts";
import { TimingFault } from "./batch.ts";
import type { Curve } from "./comparison.ts";
import { measureCurve } from "./curve.ts";
import type { Inputs } from "./inputs.ts";
import { type RepeatTiming, remembersAnswers, timeRepeats } from "./memoization.ts";
import { addNote, fallBack, type TimedSolution } from "./timed-solution.ts";

const MIN_CURVE_MS = 120;
const MIN_CURVE_POINTS = 3;
/** One that hits a limit within fewer sizes than this is stuck rather than slow. */
const MIN_POINTS_BEFORE_LIMIT = 5;

/** After a fault, either finds a more robust way to time the solution, or says why it is not ranked. */
export async function recover({ solution, fault }: TimingFault): Promise<boolean> {
  await solution.runner.restart();
  if (fallBack(solution, "it failed when called again and again")) return true;
  solution.entry.notes = [];
  addNote(solution, `it failed on an input made for timing, so it is not ranked: ${fault.message}`);
  return false;
}

/**
 * A first look at one solution: its curve on each family, and whether batches can be trusted with it. `payloads` stand
 * in where there are no curves. Undefined if it cannot be timed at all.
 */
export async function measureGrowth(
  solution: TimedSolution,
  inputs: Inputs,
  payloads: string[],
  budgetMs: number,
): Promise<Curve[] | undefined> {
  const curves: Curve[] = [];
  const before = { method: solution.method, notes: [...solution.entry.notes] };
  const isMemoized = (repeats: RepeatTiming[]): boolean =>
    solution.method === "batched" &&
    remembersAnswers(repeats) &&
    fallBack(solution, "it remembers answers from one call to the next");
  const curveMs = Math.max(MIN_CURVE_MS, solution.warmUpMs, budgetMs / inputs.families.length);
  try {
    for (const family of inputs.families) {
      const { curve, repeats } = await measureCurve(solution, inputs, family, curveMs);
      if (isMemoized(repeats)) return await measureGrowth(solution, inputs, payloads, budgetMs);
      if (curve.points.length >= MIN_CURVE_POINTS) curves.push(curve);
    }
    const getsFar = curves.some(({ points }) => points.length >= MIN_POINTS_BEFORE_LIMIT);
    if (solution.entry.result.failure && !getsFar) return undefined;
    if (curves.length === 0 && solution.method === "batched") isMemoized(await timeRepeats(solution, payloads));
  } catch (error) {
    if (!(error instanceof TimingFault)) throw error;
    const retried = (await recover(error)) ? await measureGrowth(solution, inputs, payloads, budgetMs) : undefined;
    if (retried?.length || inputs.areSound || inputs.families.length === 0 || solution.entry.result.failure)
      return retried;
    solution.method = before.method;
    solution.entry.notes = [...before.notes, "it fails on a generated input, so only the written cases were timed"];
    return [];
  } finally {
    await solution.runner.restart();
  }
  solution.entry.curve = worstCurve(curves);
  return curves;
}
