import jStat from "jstat";
import { mean, sampleStandardDeviation } from "simple-statistics";

export type Standing = "fastest" | "tied" | "slower";

export interface Ratio {
  ratio: number;
  /** 95%. */
  interval: [low: number, high: number];
  /** Whether the difference is both certain and large enough to matter. */
  isSlower: boolean;
}

export interface Rank extends Ratio {
  ms: number;
  standing: Standing;
}

/**
 * The whole interval must lie above this. Identical code differs by a few percent with where it lands in memory, and
 * an interval that merely excludes 1 would name a winner between twins once in twenty times.
 */
const SMALLEST_DIFFERENCE = 1.05;

/**
 * How many times longer `times` are than `baseline`. Each holds one figure per process, of at least two, and figures
 * at the same index were taken side by side, so that the machine's drift cancels.
 */
export function pairedRatio(times: number[], baseline: number[]): Ratio {
  const logs = times.map((ms, index) => Math.log(ms / (baseline[index] ?? Number.NaN)));
  const centre = mean(logs);
  const margin = (jStat.studentt.inv(0.975, logs.length - 1) * sampleStandardDeviation(logs)) / Math.sqrt(logs.length);
  const low = Math.exp(centre - margin);
  return { ratio: Math.exp(centre), interval: [low, Math.exp(centre + margin)], isSlower: low > SMALLEST_DIFFERENCE };
}

/** Ranks solutions by their times per process. The leader is `fastest` only if every other one is surely slower. */
export function rank(solutions: number[][]): Rank[] {
  // Through logarithms, since the product of a few hundred times is beyond a double.
  const typical = solutions.map((times) => Math.exp(mean(times.map(Math.log))));
  const leader = solutions[typical.indexOf(Math.min(...typical))] ?? [];
  const ratios = solutions.map((times) => pairedRatio(times, leader));
  const front = ratios.filter(({ isSlower }) => !isSlower).length === 1 ? "fastest" : "tied";
  return ratios.map((ratio, index) => ({
    ...ratio,
    ms: typical[index] as number,
    standing: ratio.isSlower ? "slower" : front,
  }));
}
