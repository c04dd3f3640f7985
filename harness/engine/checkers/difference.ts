import { diffArrays } from "diff";
import type { MatchRule } from "../../problem/model/problem.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { formatCount, plural } from "../../problem/model/text.ts";
import { type Value, valueAt, valueKey } from "../../problem/model/value.ts";
import { canonical, firstDifference, type Step } from "./compare.ts";
import { hasTolerance } from "./tolerance.ts";

export interface Difference {
  message: string;
  /** Lines that start with `-` for expected, `+` for returned and a space for both. */
  diff: string[];
}

const NEIGHBOURS = 2;
const WINDOW = 12;
const MAX_DIFF_LINES = 12;

/** The items of `from` that `other` lacks, repeats counted. */
function surplus(from: Value[], other: Value[]): Value[] {
  const counts = new Map<string, number>();
  for (const key of other.map(valueKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return from.filter((item) => {
    const key = valueKey(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

function describeMembers(actual: Value[], expected: Value[]): string {
  const [missing, extra] = [surplus(expected, actual), surplus(actual, expected)];
  if (missing.length + extra.length === 0) return "same items, other order";
  const list = (label: string, items: Value[]): string[] =>
    items.length > 0 ? [`${label} ${showValue(items, 70)}`] : [];
  return [...list("missing", missing), ...list("extra", extra)].join("; ");
}

/**
 * A few lines round `index`, whatever the lengths: only a window is diffed. Lists of one length are set side by side,
 * and others are aligned, to show where an item was dropped or added.
 */
export function diffAround(
  actual: Value[],
  expected: Value[],
  index: number,
  label: (index: number) => string,
  rule: MatchRule = { order: "exact" },
): string[] {
  const start = Math.max(0, index - NEIGHBOURS);
  const window = (items: Value[]): [number, Value][] => [...items.slice(start, start + 4 * WINDOW).entries()];
  const mayShift = actual.length !== expected.length;
  const changes = diffArrays(window(expected), window(actual), {
    comparator: ([at, wanted], [other, got]) => (mayShift || at === other) && !firstDifference(got, wanted, rule),
  });
  const position = { expected: start, actual: start };
  const lines: string[] = [];
  for (const { added, removed, value: items } of changes) {
    const settled = !added && !removed && lines.length > index - start && items.length > NEIGHBOURS;
    for (const [, item] of settled ? items.slice(0, NEIGHBOURS) : items.slice(0, WINDOW / 3)) {
      lines.push(
        `${added ? "+" : removed ? "-" : " "} ${label(added ? position.actual : position.expected)} ${showValue(item, 80)}`,
      );
      if (!added) position.expected++;
      if (!removed) position.actual++;
    }
    if (settled) break;
    const skipped = Math.max(0, items.length - WINDOW / 3);
    if (skipped > 0) lines.push(`${added ? "+" : removed ? "-" : " "} …`);
    if (!added) position.expected += skipped;
    if (!removed) position.actual += skipped;
  }
  return lines.slice(0, MAX_DIFF_LINES);
}

const showPath = (path: Step[]): string => path.map((step) => `[${showValue(step, 30)}]`).join("");

function describeTexts(actual: string, expected: string, at: string): Difference {
  let index = 0;
  while (index < expected.length && actual[index] === expected[index]) index++;
  const start = Math.max(0, index - 20);
  const near = (text: string): string => `${start > 0 ? "…" : ""}${showValue(text.slice(start), 60)}`;
  return {
    message: `first differs at character ${formatCount(index)}${at && ` of ${at}`}`,
    diff: [`- ${near(expected)}`, `+ ${near(actual)}`],
  };
}

/** Explains a mismatch. `nameItem` names a position in the outer list, where that is more than an index. */
export function describeDifference(
  actual: Value,
  expected: Value,
  rule: MatchRule,
  nameItem?: (index: number) => string,
): Difference {
  const both = `expected ${showValue(expected, 60)}, got ${showValue(actual, 60)}`;
  const areLists = Array.isArray(actual) && Array.isArray(expected);
  if (areLists && rule.order !== "exact") {
    return {
      message: describeMembers(canonical(actual, rule) as Value[], canonical(expected, rule) as Value[]),
      diff: [],
    };
  }
  const path = firstDifference(actual, expected, rule) ?? [];
  const [got, wanted] = [valueAt(actual, path) ?? null, valueAt(expected, path) ?? null];
  if (typeof got === "string" && typeof wanted === "string" && wanted.length > 40)
    return describeTexts(got, wanted, showPath(path));
  if (path.length === 0) return { message: both, diff: [] };
  if (!areLists)
    return { message: `at ${showPath(path)}, expected ${showValue(wanted, 60)}, got ${showValue(got, 60)}`, diff: [] };

  const outer = path[0] as number;
  if (nameItem)
    return {
      message: `call ${outer}, ${nameItem(outer)}, gave the wrong result`,
      diff: diffAround(actual, expected, outer, nameItem),
    };
  // A short row is shown whole; in a long one, the neighbours are those within it.
  const descend = typeof path.at(-1) === "number" && path.length > 1 && valueKey(expected[outer] ?? null).length > 70;
  const prefix = descend ? path.slice(0, -1) : [];
  const index = descend ? (path.at(-1) as number) : outer;
  const diff = diffAround(
    valueAt(actual, prefix) as Value[],
    valueAt(expected, prefix) as Value[],
    index,
    (position) => showPath([...prefix, position]),
    rule,
  );
  const lengths =
    actual.length === expected.length
      ? ""
      : `expected ${plural(expected.length, "item")}, got ${formatCount(actual.length)}; `;
  const members = hasTolerance(rule) || descend ? "" : `${describeMembers(actual, expected)}; `;
  return {
    message: `${lengths}${members}first difference at index ${prefix.length > 0 ? showPath(path) : index}`,
    diff,
  };
}
