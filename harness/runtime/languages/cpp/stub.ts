import { type ClassTask, type FunctionTask, type ParamList, passedParams } from "../../../problem/model/problem.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { nodeClassesOf, usesType } from "../task-types.ts";
import { identifier } from "./names.ts";
import { PLAIN, typeText } from "./type-names.ts";

const UNWRITTEN = 'throw runtime_error("not written yet");';

function routine(head: string, list: ParamList, body: string[], inPlace?: string): string[] {
  const params = passedParams(list).map(({ name, type }) => {
    const text = typeText(type, PLAIN);
    const byReference = type.name === "list" || (name === inPlace && !text.endsWith("*"));
    return `${text}${byReference ? "&" : ""} ${identifier(name)}`;
  });
  return [`${head}(${params.join(", ")}) {`, ...body.map((line) => `    ${line}`), "}"];
}

function headOf(name: string, returns: ValueType | undefined): string {
  return `${returns ? typeText(returns, PLAIN) : "void"} ${identifier(name)}`;
}

/** In full, so that the file also compiles by itself and an editor knows the fields. */
function nodeDefinitions(task: FunctionTask | ClassTask): string[] {
  return nodeClassesOf(task).flatMap(({ name, links, value }) => {
    const held = typeText(value, PLAIN);

    const params = [`${held} val = {}`, ...links.map((link) => `${name}* ${link} = nullptr`)];
    return [
      `struct ${name} {`,
      `    ${held} val;`,
      ...links.map((link) => `    ${name}* ${link};`),
      `    ${name}(${params.join(", ")})`,
      `        : ${["val", ...links].map((field) => `${field}(${field})`).join(", ")} {}`,
      "};",
      "",
    ];
  });
}

function members(task: FunctionTask | ClassTask): string[] {
  if (task.kind === "class")
    return [
      ...routine(identifier(task.name), task.create, []),
      ...task.methods.flatMap((method) => ["", ...routine(headOf(method.name, method.returns), method, [UNWRITTEN])]),
    ];
  const inPlace = task.result ? [`// Change ${identifier(task.result)} in place.`] : [];
  return routine(headOf(task.name, task.result ? undefined : task.returns), task, [...inPlace, UNWRITTEN], task.result);
}

export function stub(task: FunctionTask | ClassTask): string {
  return [
    "#include <bits/stdc++.h>",
    "using namespace std;",
    "",
    ...nodeDefinitions(task),
    ...(usesType(task, "bigint")
      ? ["// A big integer is a string of digits. Where it fits, long long or __int128 will do too."]
      : []),
    `class ${task.kind === "class" ? identifier(task.name) : "Solution"} {`,
    "public:",
    ...members(task).map((line) => line && `    ${line}`),
    "};",
    "",
  ].join("\n");
}
