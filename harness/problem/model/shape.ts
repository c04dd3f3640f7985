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

export interface FieldShape {
  name: string;
  type: Shape;
}

export type ShapeForm =
  | { name: "int" | "long" | "bigint" | "float" | "bool" | "string" | "any" }
  /** A wide one may lie beyond ASCII. */
  | { name: "char"; wide: boolean }
  | { name: "list"; items: Shape }
  | { name: "nodes"; items: Shape; node: NodeClass }
  /** These two travel as a list of their fields' values. A tuple's fields are named by position. */
  | { name: "tuple"; fields: FieldShape[] }
  | { name: "record"; className: string; fields: FieldShape[] }
  /** It travels as a list of pairs. */
  | { name: "map"; keys: Shape; values: Shape };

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
  if ("fields" in shape) return [shape, ...shape.fields.flatMap(({ type }) => nestedShapes(type))];
  if (shape.name === "map") return [shape, ...nestedShapes(shape.keys), ...nestedShapes(shape.values)];
  return "items" in shape ? [shape, ...nestedShapes(shape.items)] : [shape];
}
