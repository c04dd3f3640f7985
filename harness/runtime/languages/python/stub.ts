import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import { type CalledPlan, type PlanParam, planOf } from "../plan.ts";
import { nodeClassesOf, type UsedNodeClass } from "../task-types.ts";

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

/** Underscores are ignored when a name is looked for, so a keyword can take one. */
const identifier = (name: string): string => name.replaceAll("$", "_").replace(KEYWORDS, "$1_");
const indented = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

function typeText(shape: Shape | null): string {
  if (!shape) return "None";
  if (shape.name === "nodes") return `${shape.node.name} | None`;
  const plain = shape.name === "list" ? `list[${typeText(shape.items)}]` : SCALARS[shape.name];
  return shape.nullable ? `${plain} | None` : plain;
}

function routine(name: string, lead: string[], params: PlanParam[], returns: Shape | null, body: string[]): string[] {
  const declared = params.map((param) => `${identifier(param.name)}: ${typeText(param.type)}`);
  return [`def ${identifier(name)}(${[...lead, ...declared].join(", ")}) -> ${typeText(returns)}:`, ...indented(body)];
}

function nodeClass({ name, links, value }: UsedNodeClass): string[] {
  const held = typeText(value);
  const params = [
    `val: ${held} = ${held === "int" ? "0" : "None"}`,
    ...links.map((link) => `${link.name}: ${link.many ? `list[${name}]` : name} | None = None`),
  ];
  const fields = [
    "self.val = val",
    ...links.map(({ name: link, many }) => `self.${link} = ${many ? `[] if ${link} is None else ${link}` : link}`),
  ];
  return [`class ${name}:`, ...indented([`def __init__(self, ${params.join(", ")}) -> None:`, ...indented(fields)])];
}

function definition(plan: CalledPlan): string[] {
  if (plan.kind === "function") {
    const changed = plan.params[plan.result ?? -1];
    return changed
      ? routine(plan.name, [], plan.params, null, [`# Change ${identifier(changed.name)} in place.`, UNWRITTEN])
      : routine(plan.name, [], plan.params, plan.returns, [UNWRITTEN]);
  }
  const methods = plan.methods.flatMap(({ name, params, returns }) => [
    "",
    ...routine(name, ["self"], params, returns, [UNWRITTEN]),
  ]);
  return [
    `class ${plan.name}:`,
    ...indented([...routine("__init__", ["self"], plan.params, null, ["pass"]), ...methods]),
  ];
}

export function stub(task: FunctionTask | ClassTask): string {
  const blocks = [
    ["from __future__ import annotations"],
    ...nodeClassesOf(task).map(nodeClass),
    definition(planOf(task)),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n\n")}\n`;
}
