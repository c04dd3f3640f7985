import { canonical, valuesMatch } from "../../engine/checkers/compare.ts";
import { hasTolerance } from "../../engine/checkers/tolerance.ts";
import type { MatchRule } from "../../problem/model/problem.ts";
import { sharedEnds } from "../../problem/model/shared-ends.ts";
import { showValue } from "../../problem/model/show-value.ts";
import { formatCount } from "../../problem/model/text.ts";
import type { Value } from "../../problem/model/value.ts";
import { valueKey } from "../../problem/model/value.ts";

/** A stretch of a value's text. */
export interface Segment {
  text: string;
  differs?: boolean;
}

/** What is kept before the first difference, when the start of a value has to go. */
const LEAD_ITEMS = 3;
const LEAD_CHARACTERS = 30;

function skipped(count: number): string {
  return `… ${formatCount(count)} more`;
}

function textSegments(own: string, other: string, room: number): Segment[] {
  const [mine, theirs] = [[...own], [...other]];
  const [start, end] = sharedEnds(mine, theirs, Object.is);
  const from = start > room / 2 ? start - LEAD_CHARACTERS : 0;
  const to = Math.min(mine.length, Math.max(start + LEAD_CHARACTERS, from + room));
  const part = (first: number, last: number): string =>
    showValue(mine.slice(first, Math.min(last, to)).join(""), Number.POSITIVE_INFINITY).slice(1, -1);
  return [
    { text: `${from > 0 ? `${skipped(from)} ` : ""}"${part(from, start)}` },
    { text: part(start, mine.length - end), differs: true },
    { text: `${part(mine.length - end, to)}"${to < mine.length ? skipped(mine.length - to) : ""}` },
  ];
}

/** For each item, the one that it is held against: itself if it has an equal, and undefined if it has none at all. */
function counterparts(own: Value[], other: Value[], rule: MatchRule): (Value | undefined)[] {
  if (rule.order === "exact") {
    const [, end] = sharedEnds(own, other, (a, b) => valuesMatch(a, b, rule));
    return own.map((item, at) => (at >= own.length - end ? item : at < other.length - end ? other[at] : undefined));
  }
  // Nearly equal numbers cannot be paired off by their keys.
  if (hasTolerance(rule)) return own;
  const keyOf = (item: Value): string => valueKey(rule.order === "unordered" ? item : canonical(item, rule));
  const unpaired = new Map<string, number>();
  for (const key of other.map(keyOf)) unpaired.set(key, (unpaired.get(key) ?? 0) + 1);
  return own.map((item) => {
    const key = keyOf(item);
    const left = unpaired.get(key) ?? 0;
    unpaired.set(key, left - 1);
    return left > 0 ? item : undefined;
  });
}

function listSegments(own: Value[], other: Value[], rule: MatchRule, room: number): Segment[] {
  const against = counterparts(own, other, rule);
  const differing = own.findIndex((item, at) => against[at] === undefined || !valuesMatch(item, against[at], rule));
  // A list that only lacks something is shown at the place where it does.
  const first =
    differing >= 0
      ? differing
      : rule.order === "exact"
        ? sharedEnds(own, other, (a, b) => valuesMatch(a, b, rule))[0]
        : 0;
  const from = showValue(own.slice(0, first), room).length > room / 2 ? Math.max(0, first - LEAD_ITEMS) : 0;
  const segments: Segment[] = [{ text: from > 0 ? `[${skipped(from)}, ` : "[" }];
  let left = room;
  for (let at = from; at < own.length; at++) {
    if (at > from) segments.push({ text: "," });
    if (left <= 0 && at > first) return [...segments, { text: ` ${skipped(own.length - at)}]` }];
    const item = markedAgainst(own[at] ?? null, against[at], rule, Math.max(at < first ? room / 4 : left, 40));
    segments.push(...item);
    left -= item.reduce((sum, { text }) => sum + text.length, 1);
  }
  return [...segments, { text: "]" }];
}

/**
 * A value in about `room` characters, with the parts that the other lacks or has otherwise marked. Where it does not
 * fit, what is shown is round the first of those.
 */
export function markedAgainst(own: Value, other: Value | undefined, rule: MatchRule, room: number): Segment[] {
  const isCompared = other !== undefined;
  if (Array.isArray(own) && Array.isArray(other)) return listSegments(own, other, rule, room);
  if (isCompared && valuesMatch(own, other, rule)) return [{ text: showValue(own, room) }];
  if (typeof own === "string" && typeof other === "string") return textSegments(own, other, room);
  return [{ text: showValue(own, room), differs: true }];
}
