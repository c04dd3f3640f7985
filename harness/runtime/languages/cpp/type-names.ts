import type { Shape } from "../../../problem/model/shape.ts";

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

export function typeText(shape: Shape, spelling: Spelling): string {
  if (shape.name === "nodes") return spelling.node(shape.node.name);
  // A char holds one byte of UTF-8.
  const isText = shape.name === "bigint" || shape.name === "any" || (shape.name === "char" && shape.wide);
  const plain =
    shape.name === "list"
      ? `${spelling.list}<${typeText(shape.items, spelling)}>`
      : spelling.scalars[isText ? "string" : (shape.name as keyof Spelling["scalars"])];
  return shape.nullable ? `${spelling.nullable}<${plain}>` : plain;
}

const LETTERS: Partial<Record<Shape["name"], string>> = { bigint: "n", bool: "b", char: "c", string: "s" };

/** The shape as `Type` in driver/wire.hpp reads it. */
export function typeLetters(shape: Shape): string {
  if (shape.name === "nodes")
    return `N${shape.node.links.map(({ name }) => `${name},`).join("")}:${typeLetters(shape.items)}`;
  return shape.name === "list" ? `l${typeLetters(shape.items)}` : (LETTERS[shape.name] ?? "-");
}
