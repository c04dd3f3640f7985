import type { EdgesPicture, GridPicture, IntervalsPicture, ListPicture, PictureKind } from "../model/picture.ts";
import { showValue } from "../model/show-value.ts";
import { printableLine } from "../model/text.ts";
import { compareValues, isRecord, type Value } from "../model/value.ts";

/** More rows, columns or nodes than this are no longer taken in at a glance. */
const MAX_SIDE = 16;
const MAX_EDGES = 40;

/** The value that a picture's differences are taken against. */
export interface Counterpart {
  value: Value;
  /** For cells, intervals or edges. */
  matches(one: Value, other: Value): boolean;
}

function labelOf(value: Value | undefined): string {
  const isBare = typeof value === "string" && /^\S{1,12}$/u.test(value);
  return isBare ? printableLine(value) : showValue(value ?? null, 12);
}

function rowsOf(value: Value | undefined): Value[][] {
  const rowOf = (row: Value): Value[] =>
    Array.isArray(row) ? row : typeof row === "string" ? [...row] : isRecord(row) ? Object.values(row) : [];
  return Array.isArray(value) ? value.map(rowOf) : [];
}

/** For each row, whether it is left over once equal rows have been paired off. */
function leftOver(rows: Value[][], others: Value[][], counterpart: Counterpart | undefined): boolean[] {
  const unpaired = [...others];
  return rows.map((row) => {
    if (!counterpart) return false;
    const at = unpaired.findIndex((other) => counterpart.matches(row, other));
    if (at >= 0) unpaired.splice(at, 1);
    return at < 0;
  });
}

function gridOf(value: Value, counterpart?: Counterpart): GridPicture | undefined {
  const [rows, others] = [rowsOf(value), rowsOf(counterpart?.value)];
  if (rows.length > MAX_SIDE || rows.some(({ length }) => length > MAX_SIDE) || rows.flat().length < 2)
    return undefined;
  const differs = (cell: Value, other: Value | undefined): boolean =>
    counterpart !== undefined && (other === undefined || !counterpart.matches(cell, other));
  return {
    layout: "grid",
    rows: rows.map((row, y) =>
      row.map((cell, x) => ({ label: labelOf(cell), differs: differs(cell, others[y]?.[x]) })),
    ),
  };
}

/** Undefined if a cell lies off the grid or comes twice, which the picture would hide. */
function cellsOn(grid: Value | undefined, value: Value): string[][] | undefined {
  const board = rowsOf(grid).map((row) => row.map((): string => "·"));
  for (const [y, x, ...more] of rowsOf(value)) {
    const row = board[Number(y)];
    if (row?.[Number(x)] !== "·" || more.length > 0) return undefined;
    row[Number(x)] = "#";
  }
  return board;
}

function intervalsOf(value: Value, counterpart?: Counterpart): IntervalsPicture | undefined {
  const pairsOf = (given: Value | undefined): Value[][] =>
    rowsOf(given !== undefined && typeof rowsOf([given])[0]?.[0] === "number" ? [given] : given);
  const rows = pairsOf(value);
  const isInterval = ([from, to]: Value[]): boolean => Number.isFinite(from) && Number.isFinite(to);
  if (rows.length === 0 || rows.length > MAX_SIDE || !rows.every(isInterval)) return undefined;
  const differing = leftOver(rows, pairsOf(counterpart?.value), counterpart);
  const intervals = rows.map((row, at) => ({
    from: Number(row[0]),
    to: Number(row[1]),
    label: row.map(labelOf).join(", "),
    differs: differing[at] === true,
  }));
  return { layout: "intervals", stops: [], intervals };
}

function edgesOf(kind: PictureKind, value: Value, counterpart?: Counterpart): EdgesPicture | undefined {
  const isDirected = kind !== "edges";
  const listed = (given: Value | undefined): Value[][] =>
    kind === "adjacency"
      ? rowsOf(given).flatMap((targets, from) => targets.map((to) => [from, to]))
      : rowsOf(given).map((row) => (isDirected ? row : [...row.slice(0, 2).sort(compareValues), ...row.slice(2)]));
  const rows = listed(value);
  if (rows.length === 0 || rows.length > MAX_EDGES || rows.some(({ length }) => length < 2)) return undefined;
  const ends = [...rows.flatMap((row) => row.slice(0, 2)), ...(kind === "adjacency" ? rowsOf(value).keys() : [])];
  const nodes = [...new Set(ends)].sort(compareValues);
  if (nodes.length > MAX_SIDE) return undefined;
  const differing = leftOver(rows, listed(counterpart?.value), counterpart);
  const edges = rows.map(([from = null, to = null, ...weights], at) => ({
    from: nodes.indexOf(from),
    to: nodes.indexOf(to),
    label: weights.map(labelOf).join(", "),
    differs: differing[at] === true,
  }));
  return { layout: "edges", isDirected, nodes: nodes.map(labelOf), edges };
}

/** `grid` is the case's first grid, on which cells lie. Undefined for a value too small or too large to draw. */
export function listPicture(
  kind: PictureKind,
  value: Value,
  grid: Value | undefined,
  counterpart?: Counterpart,
): ListPicture | undefined {
  if (kind === "none") return undefined;
  if (kind === "grid") return gridOf(value, counterpart);
  if (kind === "intervals") return intervalsOf(value, counterpart);
  if (kind !== "cells") return edgesOf(kind, value, counterpart);
  const [board, other] = [cellsOn(grid, value), counterpart && cellsOn(grid, counterpart.value)];
  return board && gridOf(board, other && { value: other, matches: Object.is });
}
