import { type ClassTask, type FunctionTask, type ParamList, passedParams } from "../../../problem/model/problem.ts";
import type { TypeName, ValueType } from "../../../problem/model/value-type.ts";
import { type NodeClass, nodeClassesOf } from "../task-types.ts";

const TYPES: Partial<Record<TypeName, string>> = {
  float: "float",
  bool: "bool",
  char: "str",
  string: "str",
  any: "object",
  "linked-list": "ListNode | None",
  "binary-tree": "TreeNode | None",
};
const KEYWORDS =
  /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|self|try|while|with|yield|None|True|False)$/;
const UNWRITTEN = 'raise NotImplementedError("not written yet")';

/** The driver ignores underscores when it looks for a name, so a keyword can take one. */
const identifier = (name: string): string => name.replaceAll("$", "_").replace(KEYWORDS, "$1_");

function typeText(type: ValueType | undefined): string {
  if (!type) return "None";
  const plain = type.name === "list" ? `list[${typeText(type.items)}]` : (TYPES[type.name] ?? "int");
  return type.nullable && !plain.endsWith("None") ? `${plain} | None` : plain;
}

function routine(name: string, lead: string[], list: ParamList, returns: string, body: string[]): string[] {
  const params = passedParams(list).map((param) => `${identifier(param.name)}: ${typeText(param.type)}`);
  return [`def ${identifier(name)}(${[...lead, ...params].join(", ")}) -> ${returns}:`, ...indented(body)];
}

const indented = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

function nodeClass({ name, links, value }: NodeClass): string[] {
  const held = typeText(value);
  const val = `val: ${held} = ${held === "int" ? "0" : "None"}`;
  const params = links.map((link) => `, ${link}: ${name} | None = None`).join("");
  const fields = ["val", ...links].map((field) => `self.${field} = ${field}`);
  return [`class ${name}:`, ...indented([`def __init__(self, ${val}${params}) -> None:`, ...indented(fields)])];
}

function definition(task: FunctionTask | ClassTask): string[] {
  if (task.kind === "function") {
    return task.result
      ? routine(task.name, [], task, "None", [`# Change ${identifier(task.result)} in place.`, UNWRITTEN])
      : routine(task.name, [], task, typeText(task.returns), [UNWRITTEN]);
  }
  const methods = task.methods.flatMap((method) => [
    "",
    ...routine(method.name, ["self"], method, typeText(method.returns), [UNWRITTEN]),
  ]);
  return [
    `class ${task.name}:`,
    ...indented([...routine("__init__", ["self"], task.create, "None", ["pass"]), ...methods]),
  ];
}

export function stub(task: FunctionTask | ClassTask): string {
  const blocks = [["from __future__ import annotations"], ...nodeClassesOf(task).map(nodeClass), definition(task)];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n\n")}\n`;
}
