import type { Value } from "./value.ts";

export const NO_NODE = -1;

/** The nodes that a link points at: one, or for a link to many a list of them. */
export type Targets = number | number[];

/**
 * Linked nodes on the wire, with a row for each and a column for `val` and for each link. A link is the number of a
 * node, so a cycle or a shared node is there to be seen. docs/drivers.md says how nodes are numbered.
 */
export interface NodeTable {
  root: number;
  val: Value[];
  links: Record<string, Targets[]>;
}

/** Counts the nodes of one case's arguments, which are numbered in the order in which they are written. */
export interface Numbering {
  count: number;
}
