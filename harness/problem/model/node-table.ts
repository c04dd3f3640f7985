import type { ListPicture } from "./picture.ts";
import type { Input, Value } from "./value.ts";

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
  /** What is being read is a solution's answer, in which each table numbers its own nodes. */
  isAnswer?: boolean | undefined;
  /** Where types refer to other params: the case, and the number of each param's first node. */
  input?: Input | undefined;
  firsts?: Record<string, number> | undefined;
}

/** Nodes as they are to be drawn. The first is the root or the head. */
export interface NodePicture {
  layout: "chain" | "tree" | "graph";
  labels: string[];
  links: Record<string, Targets[]>;
  /** Words beside some of the nodes, such as the names of the params that point at them. */
  notes: Record<number, string>;
  /** In the expected or the returned value: the nodes that the other lacks or has otherwise. */
  differing?: number[] | undefined;
  /** One node, or a row of them, which in text says no more than the value does. */
  isPlain?: boolean | undefined;
}

export type Picture = NodePicture | ListPicture;

export interface TitledPicture {
  /** A param's name, `expected` or `returned`. */
  title: string;
  picture: Picture;
}
