import { median, medianAbsoluteDeviation } from "simple-statistics";

/** The typical share by which repeats of one measurement stray from their median. */
export function scatter(repeats: number[][]): number {
  return median(repeats.map((times) => medianAbsoluteDeviation(times) / median(times)));
}
