import { opaqueDescription, type Value } from "../../problem/model/value.ts";

const NUMERAL = /^-?\d{1,15}$/;
/**
 * How drivers describe an object that JSON cannot hold, such as `a Map`. Every other description tells of something
 * that went wrong: `undefined`, `NaN`, an exception, or nodes that were changed.
 */
const OBJECT = /^a [^,]+$/;

function truthOf(value: Value): boolean | undefined {
  const description = opaqueDescription(value);
  if (description !== undefined) return OBJECT.test(description) || undefined;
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
