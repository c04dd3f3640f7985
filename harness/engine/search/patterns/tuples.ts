import type { Scope } from "../../../problem/model/constraint.ts";
import { clamp } from "../../../problem/model/constraint.ts";
import type { Value } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { exactLength, isSequence } from "../../../problem/types/shared/inspect.ts";
import { ascending } from "../rows.ts";
import { curveOf, madeDistinct, strokesAlong } from "./curve.ts";
import type { Sketch } from "./sketch.ts";
import { awkwardPlace, nearLimit } from "./sketch.ts";
import { symbolsOf } from "./symbols.ts";

/** Rows of pairs and triples, such as intervals and points. */

/** How many plain values it always holds, if that is a fixed few. */
export function tupleWidth(type: ValueType): number | undefined {
  const [length, { items }] = [exactLength(type), type];
  if (!items || items.items || !length || length.names.length > 0) return undefined;
  const width = Number(length.evaluate({}));
  return width >= 2 && width <= 4 && isSequence(type) ? width : undefined;
}

/** A further column, which may follow the first: at a distance, mirrored, or round a circle. */
function columnBeside(sketch: Sketch, first: number[], spans: number[], [low, high]: [number, number]): number[] {
  const { random, noise } = sketch;
  const [least, most] = [first.reduce((a, b) => Math.min(a, b), high), first.reduce((a, b) => Math.max(a, b), low)];
  const own = (): number[] => strokesAlong(sketch, spans, [low, high]);
  const beyond = (farthest: number): number[] =>
    strokesAlong(sketch, spans, [0, farthest]).map((gap, at) => (first[at] as number) + gap);
  const radius = Math.max(Math.abs(least), Math.abs(most));
  const columns = [
    own,
    own,
    () => noise.shuffle(own()),
    () => beyond(2),
    () => beyond(nearLimit(sketch)),
    () => beyond(high - low),
    () => first.map((amount) => amount + 1),
    () => first.map((amount) => Math.min(high, 2 * most + 1) + least - amount),
    () => first.map((amount) => Math.round(Math.sqrt(radius ** 2 - amount ** 2))),
  ];
  return random
    .pick(columns)()
    .map((amount) => clamp(amount, low, high));
}

/** Intervals in order that do not overlap, though they may touch. */
export function disjointPairs(sketch: Sketch, type: ValueType, scope: Scope, length: number): Value[] {
  const { random } = sketch;
  const { bounds, valueAt } = symbolsOf(sketch, type.items as ValueType, scope);
  const count = Math.min(length, Math.floor((bounds[1] - bounds[0]) / 2));
  const ends = madeDistinct(ascending(curveOf(sketch, 2 * count, bounds)), bounds[1]);
  const [touches, stray] = [random.bool(0.25), random.bool(0.3) ? awkwardPlace(sketch, count) : -1];
  return random.list(count, (at) => {
    const end = ends[2 * at + (at === stray ? 3 : touches ? 2 : 1)] ?? ends.at(-1);
    return [ends[2 * at] as number, end as number].map(valueAt);
  });
}

export function tuplesOf(sketch: Sketch, type: ValueType, scope: Scope, spans: number[]): Value[] {
  const { random } = sketch;
  const { bounds, valueAt } = symbolsOf(sketch, type.items as ValueType, scope);
  const first = strokesAlong(sketch, spans, bounds);
  const columns = [
    first,
    ...random.list((tupleWidth(type) ?? 2) - 1, () => columnBeside(sketch, first, spans, bounds)),
  ];
  if (random.bool(0.3)) columns.reverse();
  const rows = first.map((_, at) => columns.map((column) => column[at] as number));
  // One that spans all the others, or lies in a corner of its own.
  const [outlier, place] = [
    columns.map((_, at) => bounds[random.bool(0.8) ? Math.min(at, 1) : 0] as number),
    awkwardPlace(sketch, rows.length),
  ];
  if (random.bool(0.2) && rows.length > 0) rows[place] = outlier;
  return rows.map((row) => {
    if (type.sorted) row.sort((a, b) => a - b);
    return (type.distinct ? madeDistinct(row, bounds[1]) : row).map(valueAt);
  });
}
