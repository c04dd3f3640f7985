import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import { type PlanParam, planOf } from "../plan.ts";
import { nodeClassesOf } from "../task-types.ts";

function plainText(shape: Shape): string {
  switch (shape.name) {
    case "int":
    case "long":
    case "float":
      return "number";
    case "bigint":
      return "bigint";
    case "bool":
      return "boolean";
    case "char":
    case "string":
      return "string";
    case "any":
      return "unknown";
    case "nodes":
      return shape.node.name;
    case "list": {
      const items = typeText(shape.items);
      return items.includes("|") ? `Array<${items}>` : `${items}[]`;
    }
  }
}

function typeText(shape: Shape | null): string {
  if (!shape) return "void";
  return shape.nullable || shape.name === "nodes" ? `${plainText(shape)} | null` : plainText(shape);
}

function routine(
  head: string,
  params: PlanParam[],
  returns: string | undefined,
  typed: boolean,
  body: string[],
): string[] {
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
    const names = ["val", ...links.map((link) => link.name)];
    if (!typed) return [`// Supplied: new ${name}(${names.join(", ")}), with fields of those names.`, ""];
    const fields = [
      `val: ${typeText(value)}`,
      ...links.map((link) => `${link.name}: ${name}${link.many ? "[]" : " | null"}`),
    ];
    const optional = fields.map((field) => field.replace(":", "?:")).join(", ");
    return [`declare class ${name} {`, ...fields.map((field) => `  ${field};`), `  constructor(${optional});`, "}", ""];
  });
}

export function stub(task: FunctionTask | ClassTask, typed: boolean): string {
  const plan = planOf(task);
  const body = ['throw new Error("not written yet");'];
  const lead = typed ? "export " : "";
  const lines = nodeDeclarations(task, typed);
  if (plan.kind === "function") {
    const changed = plan.params[plan.result ?? -1];
    const inPlace = changed ? [`// Change ${changed.name} in place.`] : [];
    const returns = typeText(changed ? null : plan.returns);
    lines.push(...routine(`${lead}function ${plan.name}`, plan.params, returns, typed, [...inPlace, ...body]));
  } else {
    const members = [
      routine("constructor", plan.params, undefined, typed, []),
      ...plan.methods.map(({ name, params, returns }) => [
        "",
        ...routine(name, params, typeText(returns), typed, body),
      ]),
    ];
    lines.push(`${lead}class ${plan.name} {`, ...members.flat().map((line) => line && `  ${line}`), "}");
  }
  return `${lines.join("\n")}\n`;
}
