import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, Task } from "../../../problem/model/task.ts";
import type { CalledPlan, PlanMethod, PlanParam } from "../plan.ts";
import { callbacksOf, declaredResult, planOf } from "../plan.ts";
import { indent, stubComments } from "../stub-text.ts";
import { classesOf, usesShape } from "../task-types.ts";
import { identifier } from "./names.ts";
import { classText, PLAIN, typeText } from "./type-names.ts";

const UNWRITTEN = 'throw runtime_error("not written yet");';

function routine(head: string, params: PlanParam[], body: string[], inPlace?: string): string[] {
  const declared = params.map(({ name, type }) => {
    const text = typeText(type, PLAIN);
    const byReference = type.name === "list" || type.name === "map" || (name === inPlace && !text.endsWith("*"));
    return `${text}${byReference ? "&" : ""} ${identifier(name)}`;
  });
  return [`${head}(${declared.join(", ")}) {`, ...indent(body), "}"];
}

function headOf(name: string, returns: Shape | null): string {
  return `${returns ? typeText(returns, PLAIN) : "void"} ${identifier(name)}`;
}

function members(plan: CalledPlan, task: Task): string[] {
  if (plan.kind === "class")
    return [
      ...routine(identifier(plan.name), plan.params, []),
      ...plan.methods.flatMap(({ name, params, returns }) => [
        "",
        ...routine(headOf(name, returns), params, [UNWRITTEN]),
      ]),
    ];
  const remarks = stubComments(task, "//", identifier);
  const head = headOf(plan.name, declaredResult(plan));
  return routine(head, plan.params, [...remarks, UNWRITTEN], task.kind === "function" ? task.result : undefined);
}

/** The classes are written in full, so that the file also compiles by itself and an editor knows the fields. */
export function stub(task: FunctionTask | ClassTask): string {
  const plan = planOf(task);
  const declaration = ({ name, params, returns }: PlanMethod): string =>
    `${routine(headOf(name, returns), params, [])[0]?.replace(/ \{$/, ";")}  // The judge defines it.`;
  return [
    "#include <bits/stdc++.h>",
    "using namespace std;",
    "",
    ...classesOf(task).flatMap((one) => classText(one, PLAIN)),
    ...callbacksOf(plan).flatMap((callback) => [declaration(callback), ""]),
    ...(usesShape(task, "bigint")
      ? ["// A big integer is a string of digits. Where it fits, long long or __int128 will do too."]
      : []),
    `class ${plan.kind === "class" ? identifier(plan.name) : "Solution"} {`,
    "public:",
    ...indent(members(plan, task)),
    "};",
    "",
  ].join("\n");
}
