import type { FieldShape, Link } from "../../problem/model/shape.ts";
import { nestedShapes, type Shape } from "../../problem/model/shape.ts";
import type { Task } from "../../problem/model/task.ts";
import { passedParams } from "../../problem/model/task.ts";
import { planOf } from "./plan.ts";

/** A class that solutions are given: of nodes, whose first field is `val`, or of a record. */
export interface SuppliedClass {
  name: string;
  fields: (FieldShape & { link?: Link })[];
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

/** Each after those that it holds. Where nodes of one class hold several types, the one that can hold the others. */
export function classesOf(task: Task): SuppliedClass[] {
  const nodes = new Map<string, SuppliedClass>();
  const records = new Map<string, SuppliedClass>();
  for (const shape of shapesOf(task)) {
    if (shape.name !== "nodes" || (nodes.get(shape.node.name)?.fields[0]?.type.name ?? "int") !== "int") continue;
    const many: Shape = { name: "list", items: shape, nullable: false, description: "" };
    const links = shape.node.links.map((link) => ({ name: link.name, type: link.many ? many : shape, link }));
    nodes.set(shape.node.name, { name: shape.node.name, fields: [{ name: "val", type: shape.items }, ...links] });
  }
  for (const shape of shapesOf(task).reverse())
    if (shape.name === "record") records.set(shape.className, { name: shape.className, fields: shape.fields });
  const holdsNodes = ({ fields }: SuppliedClass): boolean =>
    fields.some(({ type }) => nestedShapes(type).some(({ name }) => name === "nodes"));
  return [
    ...[...records.values()].filter((record) => !holdsNodes(record)),
    ...[...nodes.values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
    ...[...records.values()].filter(holdsNodes),
  ];
}

/** What a function's stub says in comments. */
export function stubRemarks(task: Task, identifier: (name: string) => string = (name) => name): string[] {
  const changed = task.kind === "function" ? passedParams(task).find(({ name }) => name === task.result) : undefined;
  return changed ? [`Change ${identifier(changed.called ?? changed.name)} in place.`] : [];
}
