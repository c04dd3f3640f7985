import type { MatchRule } from "../../problem/model/problem.ts";
import { compareValues, isRecord, opaqueDescription, type Value, valueKey } from "../../problem/model/value.ts";
import { canPair } from "./pairing.ts";
import { hasTolerance, isClose } from "./tolerance.ts";

export type Step = number | string;

/** The way to the first place where two values differ, or undefined when they match. */
export function firstDifference(
  actual: Value | undefined,
  expected: Value | undefined,
  rule: MatchRule,
): Step[] | undefined {
  if (actual === expected) return undefined;
  if (typeof actual === "number" && typeof expected === "number")
    return isClose(actual, expected, rule) ? undefined : [];
  if (Array.isArray(actual) && Array.isArray(expected)) {
    for (let index = 0; index < actual.length || index < expected.length; index++) {
      const inner = firstDifference(actual[index], expected[index], rule);
      if (inner) return [index, ...inner];
    }
    return undefined;
  }
  if (!isRecord(actual) || !isRecord(expected) || opaqueDescription(actual) !== opaqueDescription(expected)) return [];
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const inner =
      Object.hasOwn(actual, key) && Object.hasOwn(expected, key)
        ? firstDifference(actual[key], expected[key], rule)
        : [];
    if (inner) return [key, ...inner];
  }
  return undefined;
}

/** All numbers or all strings, or flat lists of one of those: these `compareValues` orders totally, and with no keys. */
function isUniform(items: Value[]): boolean {
  const holdsOnly = (kind: string, list: Value): boolean =>
    Array.isArray(list) && list.every((item) => typeof item === kind);
  return ["number", "string"].some((kind) => holdsOnly(kind, items) || items.every((item) => holdsOnly(kind, item)));
}

/** Lists that the rule takes as unordered, put in one order. */
export function canonical(value: Value, rule: MatchRule): Value {
  const { order } = rule;
  if (order === "exact" || !Array.isArray(value)) return value;
  const items = order === "unordered-deep" ? value.map((item) => canonical(item, rule)) : [...value];
  // Nearly equal numbers have unlike keys, so with a tolerance the values themselves are sorted.
  if (hasTolerance(rule) || isUniform(items)) return items.sort(compareValues);
  const keyed = items.map((item) => ({ item, key: valueKey(item) }));
  return keyed.sort((a, b) => compareValues(a.key, b.key)).map(({ item }) => item);
}

export function valuesMatch(actual: Value, expected: Value, rule: MatchRule): boolean {
  if (!firstDifference(actual, expected, rule)) return true;
  if (rule.order === "exact") return false;
  const [given, wanted] = [canonical(actual, rule), canonical(expected, rule)];
  if (!firstDifference(given, wanted, rule)) return true;
  if (!hasTolerance(rule) || !Array.isArray(given) || !Array.isArray(wanted) || given.length !== wanted.length)
    return false;
  const itemRule: MatchRule = rule.order === "unordered" ? { ...rule, order: "exact" } : rule;
  return canPair(given, wanted, rule, (item, other) => valuesMatch(item, other, itemRule));
}
