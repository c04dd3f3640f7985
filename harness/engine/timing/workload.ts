import type { Case } from "../../problem/model/case.ts";
import { seededRandom } from "../cases/random.ts";
import { lengthOf } from "./batch.ts";
import type { Curve } from "./comparison.ts";
import { type Inputs, meanSize, type Sample } from "./inputs.ts";
import type { TimedSolution } from "./timed-solution.ts";

/** The inputs on which solutions are set against each other. */
export interface Workload {
  payloads: string[];
  /** Smaller inputs of the same kinds. A compiler optimises a function only after many calls, however long they are. */
  warmUpInputs: string[];
  size: number | undefined;
}

/** One pass over a workload stays within these for every solution, so that there is time for many passes. */
const PASS_MS = 25;
const PASS_CHARACTERS = 1_300_000;
/** Enough that the processor cannot learn their branches by heart. */
const MAX_INPUTS = 64;
const WARM_UP_SCALE = 32;

/** Read off the curve, or continued from its end for at most two doublings. */
function msAtScale({ points }: Curve, scale: number): number {
  const index = points.findIndex((point) => point.scale >= scale);
  const [below, above] = index < 0 ? points.slice(-2) : [points[Math.max(0, index - 1)], points[index]];
  if (!below || !above || scale > 4.1 * above.scale) return Number.POSITIVE_INFINITY;
  const slope = below === above ? 0 : Math.log(above.ms / below.ms) / Math.log(above.scale / below.scale);
  // A slope that is already steep is likely to get steeper.
  return above.ms * (scale / above.scale) ** (index >= 0 ? slope : Math.max(1, slope > 4 ? 2 * slope : slope));
}

/** Random inputs and every family, at the largest size that all the solutions get through quickly. */
export async function sizedWorkload(
  curvesOf: Map<TimedSolution, Curve[]>,
  inputs: Inputs,
): Promise<Workload | undefined> {
  const all = [...curvesOf.values()];
  const families = inputs.families.filter((name) =>
    all.every((curves) => curves.some(({ family }) => family === name)),
  );
  if (families.length === 0) return undefined;
  const shared = all.map((curves) => curves.filter(({ family }) => families.includes(family)));
  const passMs = (scale: number, fixedCosts = 0): number =>
    Math.max(
      ...shared.map((curves) =>
        curves.reduce((sum, curve) => sum + Math.max(0, msAtScale(curve, scale) - fixedCosts * msAtScale(curve, 0)), 0),
      ),
    );
  const failsAt = Math.min(...[...curvesOf.keys()].map((solution) => solution.failsAt));
  const mostInputs = [...curvesOf.keys()].every(({ method }) => method === "batched") ? MAX_INPUTS : 1;

  for (let scale = inputs.maxScale; scale >= 1; scale = scale > 64 ? scale / 2 : Math.floor(scale * 0.85)) {
    const rounded = Math.round(scale);
    // What even the smallest input costs, such as starting a process, is no reason to choose a smaller one.
    if (passMs(rounded, 2) > PASS_MS) continue;
    const count = Math.max(1, Math.floor(Math.min(mostInputs / families.length, PASS_MS / 5 / passMs(rounded))));
    const groups: Sample[][] = [];
    for (const family of families) groups.push(await inputs.at(family, rounded, count));
    const samples = groups.flat();
    const payloads = samples.map(({ payload }) => payload);
    if (samples.length === 0 || lengthOf(payloads) > PASS_CHARACTERS || samples.some(({ size }) => size >= failsAt))
      continue;
    const warmUpInputs: Sample[] = [];
    for (const family of scale > 4 * WARM_UP_SCALE ? families : [])
      warmUpInputs.push(...(await inputs.at(family, WARM_UP_SCALE, 4)));
    return { payloads, warmUpInputs: warmUpInputs.map(({ payload }) => payload), size: meanSize(samples) };
  }
  return undefined;
}

/** The cases that all the solutions passed, largest first, each with the longest time that one of them took. */
function sharedCases(solutions: TimedSolution[], suite: Case[]): { payload: string; ms: number }[] {
  const passed = solutions.map(({ entry }) => {
    const runs = entry.result.cases.filter(({ verdict }) => verdict === "accepted");
    return new Map(runs.map(({ name, cpuMs }) => [name, cpuMs]));
  });
  return seededRandom("compare")
    .shuffle(suite.filter(({ name }) => passed.every((times) => times.has(name))))
    .sort((a, b) => b.size - a.size)
    .map(({ name, payload }) => ({ payload, ms: Math.max(...passed.map((times) => times.get(name) ?? 0)) }));
}

/** Where no sizes can be made: the largest cases of the suite. */
export function suiteWorkload(solutions: TimedSolution[], suite: Case[]): Workload {
  const mostInputs = solutions.every(({ method }) => method !== "process") ? MAX_INPUTS : 2;
  const payloads: string[] = [];
  let passMs = 0;
  for (const { payload, ms } of sharedCases(solutions, suite).slice(0, mostInputs)) {
    passMs += ms;
    if (payloads.length > 0 && (passMs > 4 * PASS_MS || lengthOf([...payloads, payload]) > PASS_CHARACTERS)) break;
    payloads.push(payload);
  }
  return { payloads, warmUpInputs: [], size: undefined };
}

/** Where memory is likely to peak: the suite's largest case, and the one that was most work. */
export function heavyPayloads(solutions: TimedSolution[], suite: Case[]): string[] {
  const cases = sharedCases(solutions, suite);
  const heavy = [...cases.slice(0, 1), ...cases.toSorted((a, b) => b.ms - a.ms).slice(0, 1)];
  return [...new Set(heavy.map(({ payload }) => payload))];
}
