import type { Comparison } from "../model/problem.ts";
import { isRecord, type Value } from "../model/value.ts";

/** Within any one of the comparison's tolerances; never, if it has none. */
export function isClose(actual: number, expected: number, comparison: Comparison): boolean {
  const { tolerance, absoluteTolerance, relativeTolerance } = comparison;
  const [error, magnitude] = [Math.abs(actual - expected), Math.abs(expected)];
  return (
    Number.isFinite(error) &&
    ((tolerance !== undefined && error <= tolerance * Math.max(1, magnitude)) ||
      (absoluteTolerance !== undefined && error <= absoluteTolerance) ||
      (relativeTolerance !== undefined && error <= relativeTolerance * magnitude))
  );
}

/** `actual`, with each number that is close enough replaced by the expected one, so that only real differences remain. */
export function snapTo(actual: Value, expected: Value | undefined, comparison: Comparison): Value {
  if (typeof actual === "number" && typeof expected === "number")
    return isClose(actual, expected, comparison) ? expected : actual;
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, index) => snapTo(item, expected[index], comparison));
  if (!isRecord(actual) || !isRecord(expected)) return actual;
  return Object.fromEntries(
    Object.entries(actual).map(([key, item]) => [key, snapTo(item, expected[key], comparison)]),
  );
}
