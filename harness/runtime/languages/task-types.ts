import type { FieldShape, Link } from "../../problem/model/shape.ts";
import { nestedShapes, type Shape } from "../../problem/model/shape.ts";
import type { Task } from "../../problem/model/task.ts";
import { allParams } from "../../problem/model/task.ts";
import { nestedTypes, refersToParams } from "../../problem/types/shared/inspect.ts";
import type { Language } from "./language.ts";
import { planOf } from "./plan.ts";

/** A class that solutions are given: of nodes, whose first field is `val`, or of a record. */
export interface SuppliedClass {
  name: string;
  fields: (FieldShape & { link?: Link })[];
}

/** Of everything that a solution is given or gives back, at any depth. */
export function shapesOf(task: Task): Shape[] {
  const plan = planOf(task);
  if (plan.kind === "text") return [];
  const routines = plan.kind === "function" ? [plan] : [{ ...plan, returns: null }, ...plan.methods];
  const given = routines.flatMap(({ params }) => params.map(({ type }) => type));
  return [...given, ...routines.flatMap(({ returns }) => returns ?? [])].flatMap(nestedShapes);
}

export function usesShape(task: Task, wanted: Shape["name"]): boolean {
  return shapesOf(task).some(({ name }) => name === wanted);
}

/** Of the keys of every map, at any depth. */
export function mapKeyShapes(task: Task): Shape[] {
  return shapesOf(task).flatMap((shape) => (shape.name === "map" ? nestedShapes(shape.keys) : []));
}

/** What the task has that the language's functions cannot take or give, in words that follow "this problem's". */
export function beyondLanguage(task: Task, { functions }: Language): string | undefined {
  return !functions?.dynamic && usesShape(task, "any") ? "type `any`" : functions?.cannotHold?.(task);
}

/** Whether it matters which node is which: they may be shared, point back, be asked for, or have to be new. */
export function judgesIdentity(task: Task): boolean {
  const results =
    task.kind === "class"
      ? task.methods.flatMap(({ returns }) => returns ?? [])
      : task.kind === "function"
        ? [task.returns]
        : [];
  const params = allParams(task);
  const types = [...params.map(({ type }) => type), ...results].flatMap(nestedTypes);
  return params.some(({ unchanged }) => unchanged) || types.some((type) => type.copy || refersToParams(type));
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

const INT: Shape = { name: "int", nullable: false, description: "int" };
const USUAL_NODES = { ListNode: ["next"], TreeNode: ["left", "right"] };

/** `classesOf`, and the usual nodes among `names`, which solutions use even where the problem does not. */
export function suppliedFor(task: Task, names: string[]): SuppliedClass[] {
  const classes = classesOf(task);
  const usual = Object.entries(USUAL_NODES).map(([name, linkNames]): SuppliedClass => {
    const links = linkNames.map((link) => ({ name: link, many: false }));
    const type: Shape = { ...INT, name: "nodes", items: INT, node: { name, links } };
    return { name, fields: [{ name: "val", type: INT }, ...links.map((link) => ({ name: link.name, type, link }))] };
  });
  return [...classes, ...usual.filter(({ name }) => names.includes(name) && !classes.some((one) => one.name === name))];
}
