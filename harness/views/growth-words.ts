import type { GrowthResult } from "../problem/model/result.ts";

/** Such as `accepted, but grows like n where log n is possible`. */
export function growthWords({ label, target, meets }: GrowthResult): string {
  if (label === "inconclusive") return "its times do not show how it grows";
  const grows =
    label === "exponential"
      ? "grows exponentially"
      : label === "less than n"
        ? "grows more slowly than n"
        : `grows like ${label}`;
  if (target === null) return grows;
  if (meets === null) return `${grows}; the times cannot tell whether that meets the target of ${target}`;
  return meets
    ? `${grows}, which meets the target of ${target}`
    : `accepted, but ${grows.replace("n or n log n", "n")} where ${target} is possible`;
}
