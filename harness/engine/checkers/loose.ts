import type { Value } from "../../problem/model/value.ts";
import { opaqueDescription } from "../../problem/model/value.ts";

const NUMERAL = /^-?\d{1,15}$/;
/** JavaScript's, which are more likely a forgotten result than a meant one. */
const NO_TRUTH = /^(undefined|NaN)$/;

function truthOf(value: Value): boolean | undefined {
  if (NO_TRUTH.test(opaqueDescription(value) ?? "")) return undefined;
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

/**
 * An answer as LeetCode reads one from a dynamically typed language: by its truth where a boolean is expected, digits as
 * their number, and nothing as an empty list. What cannot be read so is left as it is.
 */
export function loosened(actual: Value, expected: Value | undefined): Value {
  if (typeof expected === "boolean") return truthOf(actual) === expected ? expected : actual;
  if (typeof expected === "number")
    return typeof actual === "string" && NUMERAL.test(actual) ? Number(actual) + 0 : actual;
  if (!Array.isArray(expected)) return actual;
  if (expected.length === 0) return actual === null || actual === "" ? expected : actual;
  return Array.isArray(actual)
    ? actual.map((item, index) => loosened(item, expected[index < expected.length ? index : 0]))
    : actual;
}
