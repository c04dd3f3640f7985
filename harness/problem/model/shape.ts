/** A field by which a node points at others: at one or none, or with `many` at a list of them. */
export interface Link {
  name: string;
  many: boolean;
}

/** A class that solutions are given. Its objects have the field `val`, and the links. */
export interface NodeClass {
  name: string;
  links: Link[];
}

export type ShapeForm =
  | { name: "int" | "long" | "bigint" | "float" | "bool" | "string" | "any" }
  /** A wide one may lie beyond ASCII. */
  | { name: "char"; wide: boolean }
  | { name: "list"; items: Shape }
  | { name: "nodes"; items: Shape; node: NodeClass };

/**
 * A type as a solution sees it, and all that stubs and drivers know of it. Several types may share a form, and a new
 * one that does needs no change in any language.
 */
export type Shape = ShapeForm & {
  nullable: boolean;
  /** The spec's type in words, for messages. */
  description: string;
};

/** The shape and all those inside it, outermost first. */
export function nestedShapes(shape: Shape): Shape[] {
  return "items" in shape ? [shape, ...nestedShapes(shape.items)] : [shape];
}
