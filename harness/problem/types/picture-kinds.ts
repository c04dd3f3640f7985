import type { PictureKind } from "../model/picture.ts";
import type { ValueType } from "../model/value-type.ts";
import { exactLength, isSequence, shapeOf } from "./shared/inspect.ts";

const isList = (type: ValueType): boolean => shapeOf(type).name === "list";
const isScalar = (type: ValueType): boolean => !type.items && !type.fields && shapeOf(type).name !== "map";

/** The types in one row of a table: a list's items, or the fields of a tuple or a record. */
function columnsOf(row: ValueType | undefined): ValueType[] {
  if (!row) return [];
  return row.items && isList(row) ? [row.items] : (row.fields?.map(({ type }) => type) ?? []);
}

function isRowOf(row: ValueType | undefined, fits: (column: ValueType) => boolean, count?: number): boolean {
  const columns = columnsOf(row).slice(0, count);
  return columns.length > 0 && columns.every(fits);
}

const isNumber = ({ definition: { number } }: ValueType): boolean => number !== undefined && number.kind !== "bigint";
const hasPairs = (type: ValueType): boolean => isList(type) && isRowOf(type.items, isNumber, 2);
const hasRows = (type: ValueType): boolean => isList(type) && isRowOf(type.items, isScalar);

/** What the type would have to be for the picture, if it is not that. */
export function unmetNeed(kind: PictureKind, type: ValueType): string | undefined {
  const unless = (fits: boolean, need: string): string | undefined => (fits ? undefined : need);
  switch (kind) {
    case "grid":
      return unless(
        hasRows(type) || (isList(type) && type.items !== undefined && isScalar(type.items) && isSequence(type.items)),
        "a list of rows, each a string or a list of single values",
      );
    case "cells":
      return unless(hasPairs(type), "a list of [row, column] pairs");
    case "intervals":
      return unless(hasPairs(type) || isRowOf(type, isNumber, 2), "a pair of numbers, or a list of such pairs");
    case "edges":
    case "directed-edges":
      return unless(hasRows(type), "a list of [from, to] or [from, to, weight]");
    case "adjacency":
      return unless(hasRows(type), "a list of each node's neighbours");
    case "none":
      return undefined;
  }
}

/** Lists of single values in a list, which says nothing yet of whether they line up. */
export function isListOfLists(type: ValueType): boolean {
  return hasRows(type) && type.items !== undefined && isList(type.items);
}

/** Rows of one length are a grid, unless there are any number of them and that length is fixed, as with pairs. */
export function pictureKindOf(type: ValueType): PictureKind | undefined {
  if (type.picture) return type.picture;
  const width = isListOfLists(type) ? exactLength(type.items) : undefined;
  return width && (width.names.length > 0 || exactLength(type)?.names.length === 0) ? "grid" : undefined;
}
