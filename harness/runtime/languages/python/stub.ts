import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import { type CalledPlan, callbacksOf, declaredResult, type PlanParam, planOf } from "../plan.ts";
import { indent, stubComments } from "../stub-text.ts";
import type { SuppliedClass } from "../task-types.ts";
import { classesOf } from "../task-types.ts";

const SCALARS = {
  int: "int",
  long: "int",
  bigint: "int",
  float: "float",
  bool: "bool",
  char: "str",
  string: "str",
  any: "object",
};
const KEYWORDS =
  /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|self|try|while|with|yield|None|True|False)$/;
const UNWRITTEN = 'raise NotImplementedError("not written yet")';

/** Signatures pasted from LeetCode use these names. The judge supplies them, but an editor has to be told. */
const TYPING = "from typing import List, Optional";
const IGNORE = "# type: ignore";

export const FOR_EDITORS: RegExp = new RegExp(`${TYPING}|${IGNORE}`, "g");

/** Underscores are ignored when a name is looked for, so a keyword can take one. */
const identifier = (name: string): string => name.replaceAll("$", "_").replace(KEYWORDS, "$1_");

function typeText(shape: Shape | null): string {
  if (!shape) return "None";
  if (shape.name === "nodes") return `${shape.node.name} | None`;
  return shape.nullable ? `${plainText(shape)} | None` : plainText(shape);
}

function plainText(shape: Exclude<Shape, { name: "nodes" }>): string {
  if (shape.name === "list") return `list[${typeText(shape.items)}]`;
  if (shape.name === "tuple") return `tuple[${shape.fields.map(({ type }) => typeText(type)).join(", ")}]`;
  if (shape.name !== "map") return shape.name === "record" ? shape.className : SCALARS[shape.name];
  const key = shape.keys.name === "list" ? `tuple[${typeText(shape.keys.items)}, ...]` : typeText(shape.keys);
  return `dict[${key}, ${typeText(shape.values)}]`;
}

function routine(name: string, lead: string[], params: PlanParam[], returns: Shape | null, body: string[]): string[] {
  const declared = params.map((param) => `${identifier(param.name)}: ${typeText(param.type)}`);
  return [`def ${identifier(name)}(${[...lead, ...declared].join(", ")}) -> ${typeText(returns)}:`, ...indent(body)];
}

function suppliedClass({ name, fields: own }: SuppliedClass): string[] {
  const isNode = own.some(({ link }) => link);
  const params = own.map(({ name: field, type, link }) => {
    if (link) return `${field}: ${link.many ? `list[${name}]` : name} | None = None`;
    return `${field}: ${typeText(type)}${isNode ? ` = ${typeText(type) === "int" ? "0" : "None"}` : ""}`;
  });
  const fields = own.map(
    ({ name: field, link }) => `self.${field} = ${link?.many ? `[] if ${field} is None else ${field}` : field}`,
  );
  // Only a dummy node is left without a value, which is no reason to make every `val` optional.
  const isLoose = isNode && own.some(({ link, type }) => !link && !/^(int|object)$|None$/.test(typeText(type)));
  const head = `def __init__(self, ${params.join(", ")}) -> None:${isLoose ? `  ${IGNORE}` : ""}`;
  return [`class ${name}:`, ...indent([head, ...indent(fields)])];
}

function definition(plan: CalledPlan, remarks: string[]): string[] {
  if (plan.kind === "function")
    return routine(plan.name, [], plan.params, declaredResult(plan), [...remarks, UNWRITTEN]);
  const methods = plan.methods.flatMap(({ name, params, returns }) => [
    "",
    ...routine(name, ["self"], params, returns, [UNWRITTEN]),
  ]);
  return [
    `class ${plan.name}:`,
    ...indent([...routine("__init__", ["self"], plan.params, null, ["pass"]), ...methods]),
  ];
}

export function stub(task: FunctionTask | ClassTask): string {
  const plan = planOf(task);
  const callbacks = callbacksOf(plan);
  const blocks = [
    ["from __future__ import annotations", "", TYPING],
    ...classesOf(task).map(suppliedClass),
    ...callbacks.map(({ name, params, returns }) =>
      routine(name, [], params, returns, [
        '"""The judge puts its own in place of this."""',
        "raise NotImplementedError",
      ]),
    ),
    definition(plan, stubComments(task, "#", identifier)),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n\n")}\n`;
}
