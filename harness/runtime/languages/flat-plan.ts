import type { Shape } from "../../problem/model/shape.ts";
import type { Calls } from "./calls.ts";
import type { CalledPlan, PlanMethod } from "./plan.ts";

/** The plan as nested lists, which a driver can read with no more of a JSON parser than it needs for arguments. */

/** `[name, description, nullable, parts, labels]`. The labels are the names of a record's fields or of a node's links. */
function flatShape(shape: Shape | null): unknown[] {
  if (!shape) return ["void", "nothing", false, [], []];
  const fields = "fields" in shape ? shape.fields : [];
  const parts =
    shape.name === "map"
      ? [shape.keys, shape.values]
      : "items" in shape
        ? [shape.items]
        : fields.map(({ type }) => type);
  const labels = (shape.name === "nodes" ? shape.node.links : fields).map(({ name }) => name);
  return [shape.name, shape.description, shape.nullable, parts.map(flatShape), labels];
}

/** `[name, declared name, names of params, their shapes, shape of the result]` */
function flatRoutine({ name, params, returns }: PlanMethod, declared: string): unknown[] {
  return [
    name,
    declared,
    params.map((param) => param.name),
    params.map(({ type }) => flatShape(type)),
    flatShape(returns),
  ];
}

/**
 * `[is a class, routines, index of the changed param or -1, watched params, params to the constructor, to the method]`.
 * The first routine is the constructor, which for a function has no params of its own.
 */
export function flatPlan(plan: CalledPlan, { owner, create, callees, split }: Calls): string {
  const isClass = plan.kind === "class";
  const first = flatRoutine(
    { name: plan.name, params: isClass ? plan.params : [], returns: null },
    create?.name ?? owner ?? "",
  );
  const rest = (isClass ? plan.methods : [plan]).map((routine, index) =>
    flatRoutine(routine, callees[index]?.name ?? ""),
  );
  const [result, watched] = isClass ? [-1, []] : [plan.result ?? -1, plan.watched];
  return JSON.stringify([isClass, [first, ...rest], result, watched, split.toConstructor, split.toMethod]);
}
