import { type NodeClass, nestedShapes, type Shape } from "../../problem/model/shape.ts";
import type { Task } from "../../problem/model/task.ts";
import { planOf } from "./plan.ts";

export interface UsedNodeClass extends NodeClass {
  value: Shape;
}

/** Of everything that a solution is given or gives back, at any depth. */
function shapesOf(task: Task): Shape[] {
  const plan = planOf(task);
  if (plan.kind === "text") return [];
  const routines = plan.kind === "function" ? [plan] : [{ ...plan, returns: null }, ...plan.methods];
  const given = routines.flatMap(({ params }) => params.map(({ type }) => type));
  return [...given, ...routines.flatMap(({ returns }) => returns ?? [])].flatMap(nestedShapes);
}

export function usesShape(task: Task, wanted: Shape["name"]): boolean {
  return shapesOf(task).some(({ name }) => name === wanted);
}

/** The node classes that the task uses, with what they hold. Where that differs, the type that can hold the others. */
export function nodeClassesOf(task: Task): UsedNodeClass[] {
  const classes = new Map<string, UsedNodeClass>();
  for (const shape of shapesOf(task)) {
    if (shape.name !== "nodes" || (classes.get(shape.node.name)?.value.name ?? "int") !== "int") continue;
    classes.set(shape.node.name, { ...shape.node, value: shape.items });
  }
  return [...classes.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
