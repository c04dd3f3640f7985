import { type ClassTask, type FunctionTask, type ParamList, passedParams } from "../../../problem/model/problem.ts";
import type { TypeName, ValueType } from "../../../problem/model/value-type.ts";
import { type NodeClass, nodeClassesOf, usesType } from "../task-types.ts";

/** Plain, and boxed. */
const SCALARS: Partial<Record<TypeName, [string, string]>> = {
  int: ["int", "Integer"],
  long: ["long", "Long"],
  bigint: ["BigInteger", "BigInteger"],
  float: ["double", "Double"],
  bool: ["boolean", "Boolean"],
  char: ["char", "Character"],
  string: ["String", "String"],
  "linked-list": ["ListNode", "ListNode"],
  "binary-tree": ["TreeNode", "TreeNode"],
};
const KEYWORDS =
  /^(abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else|enum|extends|final|finally|float|for|goto|if|implements|import|instanceof|int|interface|long|native|new|package|private|protected|public|return|short|static|strictfp|super|switch|synchronized|this|throw|throws|transient|try|void|volatile|while|notify|wait)$/;
const UNWRITTEN = 'throw new UnsupportedOperationException("not written yet");';

/** The driver ignores underscores when it looks for a name, so a keyword can take one. */
const identifier = (name: string): string => name.replace(KEYWORDS, "$1_");
const indented = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

/** Arguments are arrays, which are easy to index. Results are Lists, which are easy to build. */
function typeText(type: ValueType | undefined, lists: "array" | "List", boxed = false): string {
  if (!type) return "void";
  if (type.name !== "list") return SCALARS[type.name]?.[Number(boxed || type.nullable === true)] ?? "Object";
  return lists === "array" ? `${typeText(type.items, lists)}[]` : `List<${typeText(type.items, lists, true)}>`;
}

function routine(head: string, list: ParamList, body: string[]): string[] {
  const params = passedParams(list).map(({ name, type }) => `${typeText(type, "array")} ${identifier(name)}`);
  return indented([`public ${head}(${params.join(", ")}) {`, ...indented(body), "}"]);
}

/** The node classes are written out, because their values may be of any type. */
function nodeClass({ name, links, value }: NodeClass): string[] {
  const fields = [`${typeText(value, "array")} val`, ...links.map((link) => `${name} ${link}`)];
  const assigning = (count: number): string => {
    const assignments = ["val", ...links].slice(0, count).map((field) => ` this.${field} = ${field};`);
    return `${name}(${fields.slice(0, count).join(", ")}) {${assignments.join("")} }`;
  };
  const lines = [...fields.map((field) => `${field};`), ...[0, 1, fields.length].map(assigning)];
  return [`class ${name} {`, ...indented(lines), "}", ""];
}

function members(task: FunctionTask | ClassTask): string[] {
  const head = (name: string, returns?: ValueType): string => `${typeText(returns, "List")} ${identifier(name)}`;
  if (task.kind === "class") {
    const methods = task.methods.map((method) => [
      "",
      ...routine(head(method.name, method.returns), method, [UNWRITTEN]),
    ]);
    return [...routine(task.name, task.create, []), ...methods.flat()];
  }
  return task.result
    ? routine(head(task.name), task, [`// Change ${identifier(task.result)} in place.`, UNWRITTEN])
    : routine(head(task.name, task.returns), task, [UNWRITTEN]);
}

export function stub(task: FunctionTask | ClassTask): string {
  return [
    ...(usesType(task, "bigint") ? ["import java.math.BigInteger;"] : []),
    "import java.util.*;",
    "",
    ...nodeClassesOf(task).flatMap(nodeClass),
    `class ${task.kind === "class" ? task.name : "Solution"} {`,
    ...members(task),
    "}\n",
  ].join("\n");
}
