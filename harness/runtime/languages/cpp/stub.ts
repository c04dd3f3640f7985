import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import type { CalledPlan, PlanParam } from "../plan.ts";
import { planOf } from "../plan.ts";
import { nodeClassesOf, usesShape } from "../task-types.ts";
import { identifier } from "./names.ts";
import { PLAIN, typeText } from "./type-names.ts";

const UNWRITTEN = 'throw runtime_error("not written yet");';

function routine(head: string, params: PlanParam[], body: string[], inPlace?: string): string[] {
  const declared = params.map(({ name, type }) => {
    const text = typeText(type, PLAIN);
    const byReference = type.name === "list" || (name === inPlace && !text.endsWith("*"));
    return `${text}${byReference ? "&" : ""} ${identifier(name)}`;
  });
  return [`${head}(${declared.join(", ")}) {`, ...body.map((line) => `    ${line}`), "}"];
}

function headOf(name: string, returns: Shape | null): string {
  return `${returns ? typeText(returns, PLAIN) : "void"} ${identifier(name)}`;
}

/** In full, so that the file also compiles by itself and an editor knows the fields. */
function nodeDefinitions(task: FunctionTask | ClassTask): string[] {
  return nodeClassesOf(task).flatMap(({ name, links, value }) => {
    const fields = [
      { name: "val", type: typeText(value, PLAIN), initial: "{}" },
      ...links.map((link) => ({
        name: link.name,
        type: link.many ? `vector<${name}*>` : `${name}*`,
        initial: link.many ? "{}" : "nullptr",
      })),
    ];
    return [
      `struct ${name} {`,
      ...fields.map((field) => `    ${field.type} ${field.name};`),
      `    ${name}(${fields.map((field) => `${field.type} ${field.name} = ${field.initial}`).join(", ")})`,
      `        : ${fields.map((field) => `${field.name}(${field.name})`).join(", ")} {}`,
      "};",
      "",
    ];
  });
}

function members(plan: CalledPlan): string[] {
  if (plan.kind === "class")
    return [
      ...routine(identifier(plan.name), plan.params, []),
      ...plan.methods.flatMap(({ name, params, returns }) => [
        "",
        ...routine(headOf(name, returns), params, [UNWRITTEN]),
      ]),
    ];
  const changed = plan.params[plan.result ?? -1]?.name;
  const inPlace = changed ? [`// Change ${identifier(changed)} in place.`] : [];
  return routine(headOf(plan.name, changed ? null : plan.returns), plan.params, [...inPlace, UNWRITTEN], changed);
}

export function stub(task: FunctionTask | ClassTask): string {
  return [
    "#include <bits/stdc++.h>",
    "using namespace std;",
    "",
    ...nodeDefinitions(task),
    ...(usesShape(task, "bigint")
      ? ["// A big integer is a string of digits. Where it fits, long long or __int128 will do too."]
      : []),
    `class ${task.kind === "class" ? identifier(task.name) : "Solution"} {`,
    "public:",
    ...members(planOf(task)).map((line) => line && `    ${line}`),
    "};",
    "",
  ].join("\n");
}
