import type { GrowthResult, SolutionResult } from "../../problem/model/result.ts";
import type { Target } from "../../problem/model/target.ts";
import { THROWS } from "../judge/assess.ts";
import type { Session } from "../judge/session.ts";
import type { Solution } from "../judge/solution.ts";
import type { Growth, GrowthLabel } from "../stats/growth.ts";
import { worstCurve } from "../stats/worst-curve.ts";
import type { Curve } from "./comparison.ts";
import { entryOf } from "./entries.ts";
import type { Inputs } from "./inputs.ts";
import { openInputs } from "./inputs.ts";
import { measureGrowth } from "./measure-growth.ts";
import type { TimedSolution } from "./timed-solution.ts";
import { openForTiming } from "./timed-solution.ts";

/** Holds the growth of an accepted solution's time against the problem's target. */

const DEGREES: Partial<Record<GrowthLabel, number>> = { "1 or log n": 0, "n or n log n": 1, "n²": 2, "n³": 3, "n⁴": 4 };
const MAX_FAMILIES = 3;
const CURVE_MS = 300;
/** No further curve is begun after this long. */
const LAST_START_MS = 1400;

/** Below this size, n log n and its constant factors bend like n². */
const SQUARE_FROM_SIZE = 64;

function meetsTarget({ label, exponent }: Growth, { degree }: Target): boolean | null {
  if (label === "inconclusive") return null;
  if (degree === Number.POSITIVE_INFINITY) return true;
  if (label === "exponential") return false;
  if (label === "less than n") return degree > 0 || exponent < 0.4 ? true : null;
  const measured = DEGREES[label] ?? 0;
  // Times cannot tell n from n log n, nor n√n from either of its neighbours.
  return measured <= degree ? true : measured >= degree + 1 ? false : null;
}

/**
 * A quick scan of a few thousand items and a search that misses the cache both come out as `less than n`. Only the
 * scan still doubles with the size at the top of its curve.
 */
function withClearerLabel(curve: Curve): Curve {
  const [low, top] = [curve.points.at(-3), curve.points.at(-1)];
  if (curve.growth.label === "n²" && (top?.size ?? 0) < SQUARE_FROM_SIZE)
    return { ...curve, growth: { ...curve.growth, label: "inconclusive" } };
  if (!low || !top || !/^(less than n|inconclusive)$/.test(curve.growth.label)) return curve;
  const exponent = Math.log(top.ms / low.ms) / Math.log(top.size / low.size);
  const floor = Math.min(...curve.points.map(({ ms }) => ms));
  if (curve.growth.label === "less than n" && top.ms < 10 * floor && exponent < 0.6)
    return { ...curve, growth: { ...curve.growth, label: "1 or log n" } };
  const isScan = exponent > 0.75 && exponent < 1.4 && top.ms > 15 * floor && top.size >= 3 * low.size && !top.isBound;
  return isScan ? { ...curve, growth: { exponent, label: "n or n log n" } } : curve;
}

/** Those on which it was slowest in the suite come first, since a worst case is what the target is about. */
function suspectFamilies({ suite, families }: Inputs, { cases }: SolutionResult): (string | undefined)[] {
  const times = new Map(cases.map(({ name, cpuMs }) => [name, cpuMs]));
  const largest = suite.reduce((most, { size }) => Math.max(most, size), 0);
  const large = suite.filter(({ size }) => 4 * size >= largest);
  const costOf = (family: string | undefined): number =>
    Math.max(0, ...large.filter((one) => one.family === family).map(({ name }) => times.get(name) ?? 0));
  return families.toSorted((a, b) => costOf(b) - costOf(a)).slice(0, MAX_FAMILIES);
}

async function measureWorst(
  solution: TimedSolution,
  inputs: Inputs,
  target: Target | undefined,
): Promise<Growth | undefined> {
  const startedAt = performance.now();
  const curveOn = async (family: string | undefined): Promise<Curve | undefined> =>
    (await measureGrowth(solution, { ...inputs, families: [family] }, [], CURVE_MS))?.map(withClearerLabel)[0];
  const curves: Curve[] = [];
  for (const family of suspectFamilies(inputs, solution.entry.result)) {
    const curve = performance.now() - startedAt < LAST_START_MS ? await curveOn(family) : undefined;
    if (curve) curves.push(curve);
    if (!curve || !target || meetsTarget(curve.growth, target) !== false) continue;
    // A right solution must never be called slow, so a second process has to agree.
    const again = await curveOn(family);
    const isConfirmed =
      again && (meetsTarget(again.growth, target) === false || again.growth.exponent > target.degree + 0.7);
    if (isConfirmed) return curve.growth;
    curves.splice(-1, 1, ...(again ? [again] : []));
  }
  return worstCurve(curves)?.growth;
}

/** It changes no verdict. */
export async function judgeGrowth(
  session: Session,
  solution: Solution,
  result: SolutionResult,
  signal?: AbortSignal,
): Promise<GrowthResult> {
  const target = session.problem.target?.time;
  const unsure = { label: "inconclusive", target: target?.text ?? null, meets: null };
  const suite = await session.suite();
  if (session.problem.isInteractive || suite.every(({ expected }) => expected === THROWS)) return unsure;
  const timed = await openForTiming(session, solution, entryOf(solution, solution.source.name, result), signal);
  try {
    const growth = await measureWorst(timed, openInputs(session, suite), target);
    return growth ? { ...unsure, label: growth.label, meets: target ? meetsTarget(growth, target) : null } : unsure;
  } finally {
    await timed.runner.close();
  }
}
