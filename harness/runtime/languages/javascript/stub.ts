import { type ClassTask, type FunctionTask, type ParamList, passedParams } from "../../../problem/model/problem.ts";
import type { TypeName, ValueType } from "../../../problem/model/value-type.ts";
import { nodeClassesOf } from "../task-types.ts";

const SCALARS: Partial<Record<TypeName, string>> = {
  bigint: "bigint",
  bool: "boolean",
  char: "string",
  string: "string",
  any: "unknown",
};

function typeText(type: ValueType | undefined): string {
  if (!type) return "void";
  if (type.name === "linked-list") return "ListNode | null";
  if (type.name === "binary-tree") return "TreeNode | null";
  const items = type.items && typeText(type.items);
  const plain = items ? (items.includes("|") ? `Array<${items}>` : `${items}[]`) : (SCALARS[type.name] ?? "number");
  return type.nullable ? `${plain} | null` : plain;
}

function routine(head: string, list: ParamList, returns: string | undefined, typed: boolean, body: string[]): string[] {
  const params = passedParams(list);
  const declared = params.map(({ name, type }) => (typed ? `${name}: ${typeText(type)}` : name)).join(", ");
  const tags = [
    ...params.map(({ name, type }) => `@param {${typeText(type)}} ${name}`),
    ...(returns ? [`@returns {${returns}}`] : []),
  ];
  return [
    ...(typed || tags.length === 0 ? [] : ["/**", ...tags.map((tag) => ` * ${tag}`), " */"]),
    `${head}(${declared})${typed && returns ? `: ${returns}` : ""} {`,
    ...body.map((line) => `  ${line}`),
    "}",
  ];
}

/** The judge supplies these classes; the declarations are for the editor. */
function nodeDeclarations(task: FunctionTask | ClassTask, typed: boolean): string[] {
  return nodeClassesOf(task).flatMap(({ name, links, value }) => {
    if (!typed) return [`// Supplied: new ${name}(${["val", ...links].join(", ")}), with fields of those names.`, ""];
    const fields = [`val: ${typeText(value)}`, ...links.map((link) => `${link}: ${name} | null`)];
    const optional = fields.map((field) => field.replace(":", "?:")).join(", ");
    return [`declare class ${name} {`, ...fields.map((field) => `  ${field};`), `  constructor(${optional});`, "}", ""];
  });
}

export function stub(task: FunctionTask | ClassTask, typed: boolean): string {
  const body = ['throw new Error("not written yet");'];
  const lead = typed ? "export " : "";
  const lines = nodeDeclarations(task, typed);
  if (task.kind === "function") {
    const inPlace = task.result ? [`// Change ${task.result} in place.`] : [];
    lines.push(
      ...routine(`${lead}function ${task.name}`, task, task.result ? "void" : typeText(task.returns), typed, [
        ...inPlace,
        ...body,
      ]),
    );
  } else {
    const members = [
      routine("constructor", task.create, undefined, typed, []),
      ...task.methods.map((method) => ["", ...routine(method.name, method, typeText(method.returns), typed, body)]),
    ];
    lines.push(`${lead}class ${task.name} {`, ...members.flat().map((line) => line && `  ${line}`), "}");
  }
  return `${lines.join("\n")}\n`;
}
