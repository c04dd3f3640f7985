import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import { type PlanParam, planOf } from "../plan.ts";
import { classesOf, stubRemarks } from "../task-types.ts";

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
    case "record":
      return shape.className;
    case "tuple":
      return `[${shape.fields.map(({ type }) => typeText(type)).join(", ")}]`;
    case "map":
      return `Map<${typeText(shape.keys)}, ${typeText(shape.values)}>`;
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
function classDeclarations(task: FunctionTask | ClassTask, typed: boolean): string[] {
  return classesOf(task).flatMap(({ name, fields: own }) => {
    if (!typed)
      return [
        `// Supplied: new ${name}(${own.map((field) => field.name).join(", ")}), with fields of those names.`,
        "",
      ];
    const fields = own.map((field) => `${field.name}: ${field.link?.many ? `${name}[]` : typeText(field.type)}`);
    const optional = fields.map((field) => field.replace(":", "?:")).join(", ");
    return [`declare class ${name} {`, ...fields.map((field) => `  ${field};`), `  constructor(${optional});`, "}", ""];
  });
}

export function stub(task: FunctionTask | ClassTask, typed: boolean): string {
  const plan = planOf(task);
  const body = ['throw new Error("not written yet");'];
  const lead = typed ? "export " : "";
  const lines = classDeclarations(task, typed);
  if (plan.kind === "function") {
    for (const { name, params, returns } of plan.callbacks) {
      const signature = `${name}(${params.map((param) => `${param.name}: ${typeText(param.type)}`).join(", ")}): ${typeText(returns)}`;
      lines.push(typed ? `declare function ${signature};` : `// Supplied: ${signature}`, "");
    }
    const remarks = stubRemarks(task).map((remark) => `// ${remark}`);
    const returns = typeText(plan.result === null ? plan.returns : null);
    lines.push(...routine(`${lead}function ${plan.name}`, plan.params, returns, typed, [...remarks, ...body]));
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
