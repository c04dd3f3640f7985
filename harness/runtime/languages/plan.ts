import { type ParamList, passedParams, type Task } from "../../problem/model/problem.ts";
import type { TypeName, ValueType } from "../../problem/model/value-type.ts";

/** What a driver knows of a task: names and types, and no constraint or answer. */
export type Plan =
  | { kind: "function"; name: string; params: PlanParam[]; returns: PlanType; result: number | null }
  | { kind: "class"; name: string; params: PlanParam[]; methods: PlanMethod[] }
  | { kind: "text" };

export interface PlanType {
  name: TypeName;
  nullable: boolean;
  items: PlanType | null;
}

export interface PlanParam {
  name: string;
  type: PlanType;
}

export interface PlanMethod {
  name: string;
  params: PlanParam[];
  returns: PlanType | null;
}

function planType(type: ValueType): PlanType {
  return { name: type.name, nullable: type.nullable ?? false, items: type.items ? planType(type.items) : null };
}

function planParams(list: ParamList): PlanParam[] {
  return passedParams(list).map(({ name, type }) => ({ name, type: planType(type) }));
}

export function planOf(task: Task): Plan {
  if (task.kind === "text") return { kind: "text" };
  if (task.kind === "class") {
    const methods = task.methods.map((method) => ({
      name: method.name,
      params: planParams(method),
      returns: method.returns ? planType(method.returns) : null,
    }));
    return { kind: "class", name: task.name, params: planParams(task.create), methods };
  }
  const params = planParams(task);
  const result = task.result === undefined ? null : params.findIndex((param) => param.name === task.result);
  return { kind: "function", name: task.name, params, returns: planType(task.returns), result };
}
