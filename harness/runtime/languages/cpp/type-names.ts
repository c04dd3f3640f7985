import type { Shape } from "../../../problem/model/shape.ts";
import type { SuppliedClass } from "../task-types.ts";

/** How the usual C++ type of each spec type is written. */
export interface Spelling {
  scalars: Record<"int" | "long" | "float" | "bool" | "char" | "string", string>;
  list: string;
  nullable: string;
  pair: string;
  tuple: string;
  map: string;
  record(name: string): string;
  node(name: string): string;
}

export const PLAIN: Spelling = {
  scalars: { int: "int", long: "long long", float: "double", bool: "bool", char: "char", string: "string" },
  list: "vector",
  nullable: "optional",
  pair: "pair",
  tuple: "tuple",
  map: "map",
  record: (name) => name,
  node: (name) => `${name}*`,
};

function plainText(shape: Exclude<Shape, { name: "nodes" }>, spelling: Spelling): string {
  const of = (template: string, ...inner: Shape[]): string =>
    `${template}<${inner.map((one) => typeText(one, spelling)).join(", ")}>`;
  if (shape.name === "list") return of(spelling.list, shape.items);
  if (shape.name === "map") return of(spelling.map, shape.keys, shape.values);
  if (shape.name === "record") return spelling.record(shape.className);
  if (shape.name === "tuple")
    return of(shape.fields.length === 2 ? spelling.pair : spelling.tuple, ...shape.fields.map(({ type }) => type));
  // A char holds one byte of UTF-8.
  const isText = shape.name === "bigint" || shape.name === "any" || (shape.name === "char" && shape.wide);
  return spelling.scalars[isText ? "string" : (shape.name as keyof Spelling["scalars"])];
}

export function typeText(shape: Shape, spelling: Spelling): string {
  if (shape.name === "nodes") return spelling.node(shape.node.name);
  return shape.nullable ? `${spelling.nullable}<${plainText(shape, spelling)}>` : plainText(shape, spelling);
}

/** A class that solutions are given. `spelling` must name it without a scope. */
export function classText({ name, fields: own }: SuppliedClass, spelling: Spelling): string[] {
  const fields = own.map(({ name: field, type, link }) => ({
    name: field,
    type: typeText(type, spelling),
    initial: link && !link.many ? "nullptr" : "{}",
  }));
  return [
    `struct ${name} {`,
    ...fields.map((field) => `    ${field.type} ${field.name};`),
    `    ${name}(${fields.map((field) => `${field.type} ${field.name} = ${field.initial}`).join(", ")})`,
    `        : ${fields.map((field) => `${field.name}(${field.name})`).join(", ")} {}`,
    "};",
    "",
  ];
}

const LETTERS: Partial<Record<Shape["name"], string>> = { bigint: "n", bool: "b", char: "c", string: "s" };

/** The shape as `Type` in driver/wire.hpp reads it. */
export function typeLetters(shape: Shape): string {
  if (shape.name === "nodes")
    return `N${shape.node.links.map(({ name }) => `${name},`).join("")}:${typeLetters(shape.items)}`;
  if ("fields" in shape) return `(${shape.fields.map(({ type }) => typeLetters(type)).join("")})`;
  if (shape.name === "map") return `l(${typeLetters(shape.keys)}${typeLetters(shape.values)})`;
  return shape.name === "list" ? `l${typeLetters(shape.items)}` : (LETTERS[shape.name] ?? "-");
}
