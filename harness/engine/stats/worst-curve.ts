import { median } from "simple-statistics";
import { type Growth, type Point, steepness, topOf } from "./growth.ts";

interface Fitted {
  points: Point[];
  growth: Growth;
}

/** Curves that keep within this factor of each other are one curve, measured twice. */
const ALIKE = 1.5;

function logMsAt({ points, growth }: Fitted, size: number): number {
  const distance = (point: Point): number => Math.abs(Math.log(point.size / size));
  const nearest = points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  return Math.log(nearest.ms) + growth.exponent * Math.log(size / nearest.size);
}

function areAlike(one: Fitted, other: Fitted): boolean {
  return (
    median(topOf(one.points).map(({ size, ms }) => Math.abs(Math.log(ms) - logMsAt(other, size)))) < Math.log(ALIKE)
  );
}

/**
 * The curve that grows worst: the steepest label, and among equals the slowest. A curve with no label wins only if it
 * is both slower and clearly steeper than that, for then the label would flatter the solution.
 */
export function worstCurve<T extends Fitted>(curves: T[]): T | undefined {
  const largest = Math.max(...curves.map(({ points }) => points.at(-1)?.size ?? 0));
  const bySlowness = curves.toSorted((a, b) => logMsAt(b, largest) - logMsAt(a, largest));
  const [slowest] = bySlowness;
  const [steepest] = bySlowness.toSorted((a, b) => steepness(b.growth.label) - steepness(a.growth.label));
  if (!slowest || !steepest || /^(exponential|inconclusive)$/.test(steepest.growth.label)) return steepest;
  const isSteeper = slowest.growth.exponent > steepest.growth.exponent + 0.35;
  if (slowest.growth.label === "inconclusive" && isSteeper && !areAlike(slowest, steepest)) return slowest;
  // The steepest of several measurements of one curve is only the unluckiest, so the middle one speaks for them.
  const alike = curves
    .filter((curve) => curve === steepest || (curve.growth.label !== "inconclusive" && areAlike(steepest, curve)))
    .sort((a, b) => a.growth.exponent - b.growth.exponent);
  return alike[(alike.length - 1) >> 1];
}
