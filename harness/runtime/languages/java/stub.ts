import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import type { CalledPlan, PlanParam } from "../plan.ts";
import { planOf } from "../plan.ts";
import type { UsedNodeClass } from "../task-types.ts";
import { nodeClassesOf, usesShape } from "../task-types.ts";

/** Plain, and boxed. */
const SCALARS = {
  int: ["int", "Integer"],
  long: ["long", "Long"],
  bigint: ["BigInteger", "BigInteger"],
  float: ["double", "Double"],
  bool: ["boolean", "Boolean"],
  char: ["char", "Character"],
  string: ["String", "String"],
  any: ["Object", "Object"],
} as const;
const KEYWORDS =
  /^(abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else|enum|extends|final|finally|float|for|goto|if|implements|import|instanceof|int|interface|long|native|new|package|private|protected|public|return|short|static|strictfp|super|switch|synchronized|this|throw|throws|transient|try|void|volatile|while|notify|wait)$/;
const UNWRITTEN = 'throw new UnsupportedOperationException("not written yet");';

/** The driver ignores underscores when it looks for a name, so a keyword can take one. */
const identifier = (name: string): string => name.replace(KEYWORDS, "$1_");
const indented = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

/** Arguments are arrays, which are easy to index. Results are Lists, which are easy to build. */
function typeText(shape: Shape | null, lists: "array" | "List", boxed = false): string {
  if (!shape) return "void";
  if (shape.name === "nodes") return shape.node.name;
  if (shape.name !== "list") return SCALARS[shape.name][boxed || shape.nullable ? 1 : 0];
  return lists === "array" ? `${typeText(shape.items, lists)}[]` : `List<${typeText(shape.items, lists, true)}>`;
}

function routine(head: string, params: PlanParam[], body: string[]): string[] {
  const declared = params.map(({ name, type }) => `${typeText(type, "array")} ${identifier(name)}`);
  return indented([`public ${head}(${declared.join(", ")}) {`, ...indented(body), "}"]);
}

/** The node classes are written out, because their values may be of any type. */
function nodeClass({ name, links, value }: UsedNodeClass): string[] {
  const fields = [
    { name: "val", type: typeText(value, "array"), initial: "" },
    ...links.map((link) => ({
      name: link.name,
      type: link.many ? `List<${name}>` : name,
      initial: link.many ? " = new ArrayList<>()" : "",
    })),
  ];
  const assigning = (count: number): string => {
    const given = fields.slice(0, count);
    const assignments = given.map((field) => ` this.${field.name} = ${field.name};`);
    return `${name}(${given.map((field) => `${field.type} ${field.name}`).join(", ")}) {${assignments.join("")} }`;
  };
  const declarations = fields.map((field) => `${field.type} ${field.name}${field.initial};`);
  return [`class ${name} {`, ...indented([...declarations, ...[0, 1, fields.length].map(assigning)]), "}", ""];
}

function members(plan: CalledPlan): string[] {
  const head = (name: string, returns: Shape | null): string => `${typeText(returns, "List")} ${identifier(name)}`;
  if (plan.kind === "class") {
    const methods = plan.methods.map(({ name, params, returns }) => [
      "",
      ...routine(head(name, returns), params, [UNWRITTEN]),
    ]);
    return [...routine(plan.name, plan.params, []), ...methods.flat()];
  }
  const changed = plan.params[plan.result ?? -1];
  return changed
    ? routine(head(plan.name, null), plan.params, [`// Change ${identifier(changed.name)} in place.`, UNWRITTEN])
    : routine(head(plan.name, plan.returns), plan.params, [UNWRITTEN]);
}

export function stub(task: FunctionTask | ClassTask): string {
  return [
    ...(usesShape(task, "bigint") ? ["import java.math.BigInteger;"] : []),
    "import java.util.*;",
    "",
    ...nodeClassesOf(task).flatMap(nodeClass),
    `class ${task.kind === "class" ? task.name : "Solution"} {`,
    ...members(planOf(task)),
    "}\n",
  ].join("\n");
}
