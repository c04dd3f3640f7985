import { allParams, type Task } from "../../problem/model/problem.ts";
import { nestedTypes, type TypeName, type ValueType } from "../../problem/model/value-type.ts";

/** What solutions are given for a linked list or a tree. Each also has the field `val`. */
export const NODE_CLASSES = [
  { type: "linked-list", name: "ListNode", links: ["next"] },
  { type: "binary-tree", name: "TreeNode", links: ["left", "right"] },
] as const;

export type NodeClass = (typeof NODE_CLASSES)[number] & { value: ValueType };

/** Every type that a solution is given or gives back, at any depth. */
function typesOf(task: Task): ValueType[] {
  if (task.kind === "text") return [];
  const results = task.kind === "function" ? [task.returns] : task.methods.flatMap(({ returns }) => returns ?? []);
  const given = allParams(task).flatMap(({ type, pass }) => (pass ? [type] : []));
  return [...given, ...results].flatMap(nestedTypes);
}

export function usesType(task: Task, wanted: TypeName): boolean {
  return typesOf(task).some(({ name }) => name === wanted);
}

/** The node classes that the task uses, with what they hold. Where that differs, the type that can hold the others. */
export function nodeClassesOf(task: Task): NodeClass[] {
  return NODE_CLASSES.flatMap((node) => {
    const values = typesOf(task).flatMap(({ name, items }) => (name === node.type && items ? [items] : []));
    const value = values.find(({ name }) => name !== "int") ?? values[0];
    return value ? [{ ...node, value }] : [];
  });
}
