import { linearRegression, median, sampleCorrelation } from "simple-statistics";

export interface Point {
  size: number;
  ms: number;
  /** The calls were over too soon for the clock, so `ms` is an upper bound. */
  isBound?: boolean | undefined;
}

/** From the mildest to the steepest. */
const CLASSES = ["1 or log n", "less than n", "n or n log n", "n²", "n³", "n⁴", "exponential"] as const;

export type GrowthLabel = (typeof CLASSES)[number] | "inconclusive";

export interface Growth {
  /** The slope of log time against log size, at the largest sizes. */
  exponent: number;
  label: GrowthLabel;
}

/** Caches alone lift linear code to 1.3, above a sort's 1.1, so those two share a band. The gaps belong to no label. */
const BANDS: [low: number, high: number, label: GrowthLabel][] = [
  [0.75, 1.42, "n or n log n"],
  [1.68, 2.42, "n²"],
  [2.6, 3.5, "n³"],
  [3.7, 4.4, "n⁴"],
];

const MIN_POINTS = 5;
/** Below this size, a flat curve may be only the cost of making the call. */
const FLAT_FROM_SIZE = 1000;
/** A flat curve above this time may be a fixed cost that hides the growth. */
const FLAT_UP_TO_MS = 0.05;
/** No processor reads an element this quickly. */
const UNREAD_ELEMENT_MS = 5e-8;
/** The factor by which the typical point may miss the line, and by how much its two halves may differ in slope. */
const MAX_MISS = 1.35;
const MAX_BEND = 0.8;

const logged = (points: Point[]): [number, number][] => points.map(({ size, ms }) => [Math.log(size), Math.log(ms)]);

/** The median slope over all pairs (Theil and Sen), which one stray point cannot move far. */
function robustSlope(points: Point[]): number {
  const slopes = logged(points).flatMap(([x, y], index, all) =>
    all.slice(0, index).map(([earlierX, earlierY]) => (y - earlierY) / (x - earlierX)),
  );
  return slopes.length > 0 ? median(slopes) : 0;
}

/** The largest sizes, where lower-order terms matter least. */
export function topOf(points: Point[]): Point[] {
  const { size = 0, ms = 0 } = points.at(-1) ?? {};
  const near = points.filter((point) => point.size * 40 >= size && point.ms * 5000 >= ms);
  return points.slice(-Math.max(MIN_POINTS, near.length));
}

function isStraight(points: Point[], slope: number): boolean {
  const logs = logged(points);
  const heights = logs.map(([x, y]) => y - slope * x);
  const misses = heights.map((height) => Math.abs(height - median(heights)));
  const half = Math.floor(logs.length / 2) + 1;
  const bend = linearRegression(logs.slice(-half)).m - linearRegression(logs.slice(0, half)).m;
  return median(misses) <= Math.log(MAX_MISS) && Math.abs(bend) <= MAX_BEND * Math.max(1, slope / 2);
}

/** Whether log time follows the size more closely than it follows log size. */
function isExponential(points: Point[]): boolean {
  const fitTo = (measure: (size: number) => number): number =>
    sampleCorrelation(
      points.map(({ size }) => measure(size)),
      points.map(({ ms }) => Math.log(ms)),
    );
  return fitTo(Number) > Math.max(0.95, fitTo(Math.log));
}

function bandOf(exponent: number): GrowthLabel {
  return BANDS.find(([low, high]) => exponent >= low && exponent <= high)?.[2] ?? "inconclusive";
}

function fitRising(points: Point[], mayBeUnderN: boolean): Growth {
  const top = topOf(points);
  const exponent = robustSlope(top);
  if (exponent > 3 && isExponential(points)) return { exponent, label: "exponential" };
  if (top.length < MIN_POINTS || !isStraight(top, exponent)) return { exponent, label: "inconclusive" };
  return { exponent, label: exponent < 0.65 && mayBeUnderN ? "less than n" : bandOf(exponent) };
}

/** A higher term may take over late. It is believed if each of the last three doublings shows it. */
function settledTop(points: Point[]): Growth | undefined {
  const top = points.slice(-4);
  const exponent = robustSlope(top);
  const label = bandOf(exponent);
  const agrees = top.slice(1).every((_, index) => Math.abs(robustSlope(top.slice(index, index + 2)) - exponent) < 0.35);
  const isWide = (top.at(-1)?.size ?? 0) >= 6 * (top[0]?.size ?? 0);
  return agrees && isWide ? { exponent, label } : undefined;
}

/** Names how time grows. The points are in order of strictly rising, positive size. */
export function fitGrowth(all: Point[]): Growth {
  const points = all.filter(({ isBound }) => !isBound);
  const rough = robustSlope(topOf(points.length < MIN_POINTS ? all : points));
  const last = all.at(-1);
  if (!last || all.length < MIN_POINTS) return { exponent: rough, label: "inconclusive" };
  const msPerElement = last.size < FLAT_FROM_SIZE ? Number.POSITIVE_INFINITY : last.ms / last.size;
  if (last.size >= FLAT_FROM_SIZE && !last.isBound && rough < 0.25 && last.ms <= FLAT_UP_TO_MS)
    return { exponent: Math.max(0, rough), label: "1 or log n" };
  // A search's curve is ragged with cache misses, but it is over before the input could have been read.
  if ((rough < 0.65 && msPerElement < 10 * UNREAD_ELEMENT_MS) || (last.isBound && msPerElement < UNREAD_ELEMENT_MS))
    return { exponent: Math.max(0, rough), label: "less than n" };
  if (last.isBound) return { exponent: rough, label: "inconclusive" };

  // What the smallest input costs is paid at every size, and would flatten the curve.
  const floor = Math.min(...points.map(({ ms }) => ms));
  const start = points.findLastIndex(({ ms }) => ms < 2 * floor) + 1;
  const risen = points.slice(start).map(({ size, ms }) => ({ size, ms: ms - floor }));
  if (risen.length < MIN_POINTS - 1) return { exponent: rough, label: "inconclusive" };
  const growthOf = (part: Point[]): Growth => {
    const overall = fitRising(part, last.size >= FLAT_FROM_SIZE && floor <= FLAT_UP_TO_MS);
    const settled = settledTop(part);
    return settled && steepness(settled.label) > steepness(overall.label) ? settled : overall;
  };
  const whole = growthOf(risen);
  if (whole.label !== "inconclusive" || risen.length <= MIN_POINTS) return whole;
  // Code that fills n² cells outgrows the young heap at some size, and the time leaps once. In linear code a last leap
  // could as well be a higher term setting in.
  const beforeLeap = growthOf(risen.slice(0, -1));
  return steepness(beforeLeap.label) >= steepness("n²") ? beforeLeap : whole;
}

/** Greater for a steeper label, and -1 for `inconclusive`. The two labels under n overlap, so they count as one. */
export function steepness(label: GrowthLabel): number {
  return label === "inconclusive" ? -1 : Math.max(1, CLASSES.indexOf(label));
}
