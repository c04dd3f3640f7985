import type { TypeName, ValueType } from "../../../problem/model/value-type.ts";
import { NODE_CLASSES } from "../task-types.ts";

/** How the usual C++ type of each spec type is written. */
export interface Spelling {
  scalars: Record<"int" | "long" | "float" | "bool" | "char" | "string", string>;
  list: string;
  nullable: string;
  node(name: string): string;
}

export const PLAIN: Spelling = {
  scalars: { int: "int", long: "long long", float: "double", bool: "bool", char: "char", string: "string" },
  list: "vector",
  nullable: "optional",
  node: (name) => `${name}*`,
};

export function typeText(type: ValueType, spelling: Spelling): string {
  const node = NODE_CLASSES.find((known) => known.type === type.name);
  if (node) return spelling.node(node.name);
  const { scalars } = spelling;
  // A char holds one byte of UTF-8.
  const isWide =
    type.name === "char" && [...(type.alphabet ?? []), ...(type.oneOf ?? [])].some((one) => String(one) > "\x7f");
  const scalar = (!isWide && (scalars as Partial<Record<TypeName, string>>)[type.name]) || scalars.string;
  const plain = type.items ? `${spelling.list}<${typeText(type.items, spelling)}>` : scalar;
  return type.nullable ? `${spelling.nullable}<${plain}>` : plain;
}
