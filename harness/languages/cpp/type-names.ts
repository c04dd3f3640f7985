import { allParams, type ClassTask, type FunctionTask } from "../../model/problem.ts";
import { nestedTypes, type TypeName, type ValueType } from "../../model/value-type.ts";

export const NODES = [
  { type: "linked-list", name: "ListNode", alias: "kata_list_value", header: "list-node.hpp" },
  { type: "binary-tree", name: "TreeNode", alias: "kata_tree_value", header: "tree-node.hpp" },
] as const;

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
  const node = NODES.find((known) => known.type === type.name);
  if (node) return spelling.node(node.name);
  const { scalars } = spelling;
  // A char holds one byte of UTF-8.
  const isWide =
    type.name === "char" && [...(type.alphabet ?? []), ...(type.oneOf ?? [])].some((one) => String(one) > "\x7f");
  const scalar = (!isWide && (scalars as Partial<Record<TypeName, string>>)[type.name]) || scalars.string;
  const plain = type.items ? `${spelling.list}<${typeText(type.items, spelling)}>` : scalar;
  return type.nullable ? `${spelling.nullable}<${plain}>` : plain;
}

/** Every type of the task's params and results, at any depth. */
export function typesOf(task: FunctionTask | ClassTask): ValueType[] {
  const results = task.kind === "function" ? [task.returns] : task.methods.flatMap(({ returns }) => returns ?? []);
  return [...allParams(task).map(({ type }) => type), ...results].flatMap(nestedTypes);
}

/** What the nodes of that kind hold, if the task has any. Where they differ, the type that can hold the others. */
export function nodeValue(task: FunctionTask | ClassTask, kind: TypeName): ValueType | undefined {
  const values = typesOf(task).flatMap(({ name, items }) => (name === kind && items ? [items] : []));
  return values.find(({ name }) => name !== "int") ?? values[0];
}
