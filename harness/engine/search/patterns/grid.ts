import type { Scope } from "../../../problem/model/constraint.ts";
import { clamp } from "../../../problem/model/constraint.ts";
import type { Value } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { exactLength, isCollection } from "../../../problem/types/shared/inspect.ts";
import { lengthBounds } from "../../../problem/types/shared/sample-collection.ts";
import { ascending } from "../rows.ts";
import { curveOf, madeDistinct } from "./curve.ts";
import { adjacencyOf } from "./network.ts";
import { DRAWINGS } from "./passages.ts";
import type { Sketch } from "./sketch.ts";
import { awkwardPlace } from "./sketch.ts";
import { symbolsOf } from "./symbols.ts";
import { tupleWidth } from "./tuples.ts";

/** A list of rows that are all as long as one another, and longer than a tuple. */
export function isGrid({ items: row }: ValueType): boolean {
  return !!row?.items && !!exactLength(row) && !isCollection(row.items) && tupleWidth(row) === undefined;
}

/** A drawing, turned some way. It may have a wall all round it, with one gap. */
function passageOf({ random, noise }: Sketch, rows: number, columns: number): number[] {
  const [isTurned, flipsRows, flipsColumns] = [random.bool(), random.bool(0.3), random.bool(0.3)];
  const margin = random.bool(0.25) && Math.min(rows, columns) > 2 ? 1 : 0;
  const [tall, wide] = (isTurned ? [columns, rows] : [rows, columns]).map((side) => side - 2 * margin) as [
    number,
    number,
  ];
  const drawn = random.pick(DRAWINGS)({ rows: tall, columns: wide, random, noise });
  const gap = random.bool(0.7) && margin ? [(drawn[0] ?? 0) - wide] : [];
  return [...gap, ...drawn].map((cell) => {
    const [down, across] = [Math.floor(cell / wide) + margin, ((cell + wide) % wide) + margin];
    const [row, column] = isTurned ? [across, down] : [down, across];
    return (flipsRows ? rows - 1 - row : row) * columns + (flipsColumns ? columns - 1 - column : column);
  });
}

/** Walls take one value. The passage takes another, or values that rise or fall along it, and its ends may stand out. */
function painted(sketch: Sketch, rows: number, columns: number, [low, high]: [number, number]): number[] {
  const { random } = sketch;
  const passage = passageOf(sketch, rows, columns);
  const isFew = high - low < 4;
  const wall = isFew ? random.int(low, high) : random.pick([low, high, high, clamp(0, low, high)]);
  const another = (): number => low + ((wall - low + random.int(1, Math.max(1, high - low))) % (high - low + 1));
  const [open, mark] = [another(), another()];
  const courses = [
    () => passage.map(() => open),
    () => passage.map((_, at) => Math.min(high, low + 1 + at)),
    () => passage.map((_, at) => clamp(low + passage.length - at, low, high)),
    () => curveOf(sketch, passage.length, [low, high]),
  ];
  const course = (isFew ? courses[0] : random.pick(courses))?.() ?? [];
  const cells = new Array<number>(rows * columns).fill(wall);
  for (const [at, cell] of passage.entries()) cells[cell] = course[at] as number;
  for (let marks = random.pick([0, 1, 1, 2]); marks > 0; marks--) {
    const at = random.pick([0, passage.length - 1, awkwardPlace(sketch, passage.length)]);
    cells[passage[at] ?? 0] = random.pick([mark, mark, mark, wall]);
  }
  return cells;
}

export function gridOf(sketch: Sketch, type: ValueType, scope: Scope, rows: number): Value[] {
  const { random } = sketch;
  const row = type.items as ValueType;
  const [columns] = lengthBounds(row, scope);
  if (rows * columns === 0) return random.list(rows, () => []);
  const { bounds, valueAt } = symbolsOf(sketch, row.items as ValueType, scope);
  const isSquare = type.length?.source === row.length?.source;
  const kind = random();
  const amounts =
    isSquare && kind < 0.45
      ? adjacencyOf(sketch, rows, bounds)
      : kind < 0.8 && !row.sorted
        ? painted(sketch, rows, columns, bounds)
        : curveOf(sketch, rows * columns, bounds);
  const ordered = row.sorted ? ascending(amounts) : amounts;
  const cells =
    row.distinct && bounds[1] - bounds[0] + 1 >= ordered.length ? madeDistinct(ordered, bounds[1]) : ordered;
  return random.list(rows, (at) => cells.slice(at * columns, (at + 1) * columns).map(valueAt));
}
