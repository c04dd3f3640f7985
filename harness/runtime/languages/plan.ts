import type { Shape } from "../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, ParamList, Task } from "../../problem/model/task.ts";
import { passedParams } from "../../problem/model/task.ts";
import { shapeOf } from "../../problem/types/shared/inspect.ts";

/** What a driver knows of a task: names and types, and no constraint or answer. */
export type Plan =
  | { kind: "function"; name: string; params: PlanParam[]; returns: Shape; result: number | null }
  | { kind: "class"; name: string; params: PlanParam[]; methods: PlanMethod[] }
  | { kind: "text" };

export type CalledPlan = Exclude<Plan, { kind: "text" }>;

export interface PlanParam {
  name: string;
  type: Shape;
}

export interface PlanMethod {
  name: string;
  params: PlanParam[];
  returns: Shape | null;
}

function planParams(list: ParamList): PlanParam[] {
  return passedParams(list).map(({ name, type }) => ({ name, type: shapeOf(type) }));
}

export function planOf(task: FunctionTask | ClassTask): CalledPlan;
export function planOf(task: Task): Plan;
export function planOf(task: Task): Plan {
  if (task.kind === "text") return { kind: "text" };
  if (task.kind === "class") {
    const methods = task.methods.map((method) => ({
      name: method.name,
      params: planParams(method),
      returns: method.returns ? shapeOf(method.returns) : null,
    }));
    return { kind: "class", name: task.name, params: planParams(task.create), methods };
  }
  const params = planParams(task);
  const result = task.result === undefined ? null : params.findIndex((param) => param.name === task.result);
  return { kind: "function", name: task.name, params, returns: shapeOf(task.returns), result };
}
