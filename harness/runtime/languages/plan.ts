import type { Shape } from "../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, Param, Task } from "../../problem/model/task.ts";
import { passedParams, watchedParams } from "../../problem/model/task.ts";
import { shapeOf } from "../../problem/types/shared/inspect.ts";

/** What a driver knows of a task: names and types, and no constraint or answer. */
export type Plan =
  FunctionPlan | { kind: "class"; name: string; params: PlanParam[]; methods: PlanMethod[] } | { kind: "text" };

export interface FunctionPlan {
  kind: "function";
  name: string;
  params: PlanParam[];
  returns: Shape;
  /** The index of the param that is the answer, in place of what is returned. */
  result: number | null;
  /** If there are any, the answer is a list: the result, and then these params as the call left them. */
  watched: number[];
  callbacks: (PlanMethod & { returns: Shape; className: string })[];
}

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

function planParams(params: Param[]): PlanParam[] {
  return params.map(({ name, called, type }) => ({ name: called ?? name, type: shapeOf(type) }));
}

export function planOf(task: FunctionTask | ClassTask): CalledPlan;
export function planOf(task: Task): Plan;
export function planOf(task: Task): Plan {
  if (task.kind === "text") return { kind: "text" };
  if (task.kind === "class") {
    const methods = task.methods.map((method) => ({
      name: method.name,
      params: planParams(method.params),
      returns: method.returns ? shapeOf(method.returns) : null,
    }));
    return { kind: "class", name: task.name, params: planParams(task.create.params), methods };
  }
  if (task.roundTrip) return planOf(task.roundTrip);
  const passed = passedParams(task);
  const changed = passed.findIndex(({ name }) => name === task.result);
  return {
    kind: "function",
    name: task.name,
    params: planParams(passed),
    returns: shapeOf(task.alsoReturns ?? task.returns),
    result: changed < 0 || task.alsoReturns ? null : changed,
    watched: watchedParams(task).map((param) => passed.indexOf(param)),
    callbacks: (task.callbacks ?? []).map(({ name, params, returns, className }) => ({
      name,
      params: planParams(params),
      returns: shapeOf(returns),
      className,
    })),
  };
}

export function callbacksOf(plan: Plan): FunctionPlan["callbacks"] {
  return plan.kind === "function" ? plan.callbacks : [];
}

/** What the function itself returns: nothing, where the answer is a param that it changes. */
export function declaredResult({ result, returns }: FunctionPlan): Shape | null {
  return result === null ? returns : null;
}
