import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import { declaredResult, type PlanParam, planOf } from "../plan.ts";
import { stubComments } from "../stub-text.ts";
import { classesOf } from "../task-types.ts";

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

/** An editor takes all scripts in a folder for one program, in which names clash. A module keeps its own. */
const MODULE_MARK = "export {}; // For the editor.";

/** The judge still runs a script, in which `exports.name = ...` and sloppy code work. No line moves. */
export function withoutModuleMark(text: string): string {
  return text.replace(/^export \{ ?\};? \/\/ For the editor\./m, "");
}

export const FOR_EDITORS: RegExp =
  /\/\/ (Supplied|For the editor).*|\/\*\* @type(def)? .*\*\/|const \w+ =\s*Object\(globalThis\)\.\w+|export \{\s*\}/g;

/** JavaScript has no `declare`, so the judge's own value is given a type. `Object` hides that a browser has a `Node` too. */
function supplied(name: string, type: string): string[] {
  return [`/** @type {${type}} */`, `const ${name} = Object(globalThis).${name}; // Supplied by the judge.`, ""];
}

/** The judge supplies these classes; the declarations are for the editor. */
function classDeclarations(task: FunctionTask | ClassTask, typed: boolean): string[] {
  return classesOf(task).flatMap(({ name, fields: own }) => {
    const fields = own.map((field) => `${field.name}: ${field.link?.many ? `${name}[]` : typeText(field.type)}`);
    const optional = fields.map((field) => field.replace(":", "?:")).join(", ");
    if (!typed)
      return [
        `/** @typedef {{ ${fields.join(", ")} }} ${name} */`,
        "",
        ...supplied(name, `new (${optional}) => ${name}`),
      ];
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
      const declared = `(${params.map((param) => `${param.name}: ${typeText(param.type)}`).join(", ")})`;
      if (typed) lines.push(`declare function ${name}${declared}: ${typeText(returns)};`, "");
      else lines.push(...supplied(name, `${declared} => ${typeText(returns)}`));
    }
    const remarks = stubComments(task, "//");
    const returns = typeText(declaredResult(plan));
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
  if (!typed) lines.push("", MODULE_MARK);
  return `${lines.join("\n")}\n`;
}
