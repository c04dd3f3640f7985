import type { MatchRule } from "../../problem/model/problem.ts";

/** Within any one of the rule's tolerances; never, if it has none. */
export function isClose(actual: number, expected: number, rule: MatchRule): boolean {
  const { tolerance, absoluteTolerance, relativeTolerance } = rule;
  const [error, magnitude] = [Math.abs(actual - expected), Math.abs(expected)];
  return (
    Number.isFinite(error) &&
    ((tolerance !== undefined && error <= tolerance * Math.max(1, magnitude)) ||
      (absoluteTolerance !== undefined && error <= absoluteTolerance) ||
      (relativeTolerance !== undefined && error <= relativeTolerance * magnitude))
  );
}

export function hasTolerance({ tolerance, absoluteTolerance, relativeTolerance }: MatchRule): boolean {
  return Boolean(tolerance || absoluteTolerance || relativeTolerance);
}
