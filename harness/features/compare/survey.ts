import { worstCurve } from "../../engine/stats/worst-curve.ts";
import { TimingFault } from "./batch.ts";
import type { Curve } from "./comparison.ts";
import { addNote, type Contender, fallBack } from "./contender.ts";
import type { Inputs } from "./inputs.ts";
import { measureCurve } from "./ladder.ts";
import { remembersAnswers, type Sighting, sightingsOf } from "./memo.ts";

const MIN_CURVE_MS = 120;
const MIN_CURVE_POINTS = 3;
/** One that gives out within fewer sizes than this is stuck rather than slow. */
const MIN_POINTS_BEFORE_LIMIT = 5;

/** After a fault, either finds a more robust way to time the contender, or says why it is not ranked. */
export async function recover({ contender, fault }: TimingFault): Promise<boolean> {
  await contender.runner.restart();
  if (fallBack(contender, "it failed when called again and again")) return true;
  contender.entry.notes = [];
  addNote(contender, `it failed on an input made for timing, so it is not ranked: ${fault.message}`);
  return false;
}

/**
 * A first look at one contender: its curve on each family, and whether batches can be trusted with it. `payloads` stand
 * in where there are no curves. Undefined if it cannot be timed at all.
 */
export async function survey(
  contender: Contender,
  inputs: Inputs,
  payloads: string[],
  budgetMs: number,
): Promise<Curve[] | undefined> {
  const curves: Curve[] = [];
  const before = { method: contender.method, notes: [...contender.entry.notes] };
  const isMemoized = (sightings: Sighting[]): boolean =>
    contender.method === "batched" &&
    remembersAnswers(sightings) &&
    fallBack(contender, "it remembers answers from one call to the next");
  const curveMs = Math.max(MIN_CURVE_MS, contender.warmUpMs, budgetMs / inputs.families.length);
  try {
    for (const family of inputs.families) {
      const { curve, sightings } = await measureCurve(contender, inputs, family, curveMs);
      if (isMemoized(sightings)) return await survey(contender, inputs, payloads, budgetMs);
      if (curve.points.length >= MIN_CURVE_POINTS) curves.push(curve);
    }
    const getsFar = curves.some(({ points }) => points.length >= MIN_POINTS_BEFORE_LIMIT);
    if (contender.entry.result.failure && !getsFar) return undefined;
    if (curves.length === 0 && contender.method === "batched") isMemoized(await sightingsOf(contender, payloads));
  } catch (error) {
    if (!(error instanceof TimingFault)) throw error;
    const retried = (await recover(error)) ? await survey(contender, inputs, payloads, budgetMs) : undefined;
    if (retried?.length || inputs.areSound || inputs.families.length === 0 || contender.entry.result.failure)
      return retried;
    contender.method = before.method;
    contender.entry.notes = [...before.notes, "it fails on a generated input, so only the written cases were timed"];
    return [];
  } finally {
    await contender.runner.restart();
  }
  contender.entry.curve = worstCurve(curves);
  return curves;
}
