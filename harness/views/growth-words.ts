import type { GrowthResult } from "../problem/model/result.ts";

/** What follows `grows`. */
export function rateWords(label: string): string {
  if (label === "exponential") return "exponentially";
  return label === "less than n" ? "more slowly than n" : `like ${label}`;
}

/** Such as `accepted, but grows like n where log n is possible`. */
export function growthWords({ label, target, meets }: GrowthResult): string {
  if (label === "inconclusive") return "its times do not show how it grows";
  const grows = `grows ${rateWords(label)}`;
  if (target === null) return grows;
  if (meets === null) return `${grows}; the times cannot tell whether that meets the target of ${target}`;
  return meets
    ? `${grows}, which meets the target of ${target}`
    : `accepted, but ${grows.replace("n or n log n", "n")} where ${target} is possible`;
}
