import type { Written } from "../../../../problem/spec/pasted/literal.ts";
import type { Quantity, Refinement, Site, Term } from "../constraints/fact.ts";
import { hasNodes, isTree, type PastedParam, type PastedType, samplesInside, takes } from "../signature/pasted-task.ts";

/** The value lies within all of them. */
export interface Bounds {
  low: Term[];
  high: Term[];
  exact?: Term | undefined;
}

/** A type with what has been found out about its values. */
export interface Draft extends PastedType, Omit<Refinement, "where"> {
  items?: Draft | undefined;
  /** Of a row: its positions that have bounds of their own. */
  columns: Bounds[];
  value: Bounds;
  length: Bounds;
  total: Bounds;
  where: string[];
  samples: Written[];
  /** It is a dimension, and no argument. */
  isHidden?: boolean;
}

/** The params of one function, constructor or method. */
export interface Scope {
  params: Map<string, Draft>;
  /** The constructor's, in a method. */
  outer?: Scope | undefined;
  /** Quantities that stand for another term, by their keys. */
  definitions: Map<string, Term>;
  /** Conditions on the params together. */
  conditions: string[];
  /** Only a function can have dimensions. */
  isFunction: boolean;
}

export const noBounds = (): Bounds => ({ low: [], high: [] });

export function toDraft(type: PastedType, samples: Written[]): Draft {
  const members = samplesInside(samples, 1);
  // A list with random pointers writes each node as its value and then its pointer.
  const values = hasNodes(type)
    ? members.map((member) => (Array.isArray(member) ? (member[0] ?? null) : member))
    : members;
  const items = type.items && toDraft(type.items, values);
  return { ...type, items, columns: [], value: noBounds(), length: noBounds(), total: noBounds(), where: [], samples };
}

export function openScope(params: PastedParam[], isFunction: boolean, outer?: Scope): Scope {
  const drafts = new Map(params.map(({ name, type, samples }) => [name, toDraft(type, samplesInside(samples, 0))]));
  return { params: drafts, outer, definitions: new Map(outer?.definitions), conditions: [], isFunction };
}

export function draftAt(scope: Scope, { name, depth }: Site): Draft | undefined {
  let draft = scope.params.get(name) ?? scope.outer?.params.get(name);
  for (let step = 0; step < depth; step++) draft = draft?.items;
  return draft;
}

export function boundsAt(scope: Scope, quantity: Quantity): Bounds | undefined {
  const { column, measure, depth } = quantity;
  const draft = draftAt(scope, quantity);
  if (!draft || !takes(draft, { value: "range", length: "length", total: "totalLength" }[measure])) return undefined;
  // One column's length is bounded by bounding them all.
  if (column === undefined || measure !== "value") return draft[measure];
  const row = draftAt(scope, { ...quantity, depth: depth - 1 }) as Draft;
  row.columns[column] ??= noBounds();
  return row.columns[column];
}

/** Whether it has one value in a case, as `k` and a grid's width have and `nums[i]` has not. */
export function isSingle(scope: Scope, quantity: Quantity): boolean {
  const { depth, measure, column } = quantity;
  if (depth !== 1) return depth === 0;
  return measure === "length" ? draftAt(scope, { ...quantity, depth: 0 })?.rectangular === true : column !== undefined;
}

export function measured(base: string, { measure }: Quantity, draft: Draft | undefined): string {
  if (measure === "total") return `${base}.reduce((sum, item) => sum + item.length, 0)`;
  if (measure === "value") return base;
  return isTree(draft) ? `${base}.filter((value) => value !== null).length` : `${base}.length`;
}

/** How an expression reads a quantity that `isSingle`. */
export function singleSource(scope: Scope, quantity: Quantity): string {
  const { name, depth, column, measure } = quantity;
  if (depth > 0 && measure === "length") return `(${name}[0]?.length ?? 0)`;
  return measured(depth === 0 ? name : `${name}[${column}]`, quantity, draftAt(scope, quantity));
}
