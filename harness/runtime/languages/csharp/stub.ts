import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, Task } from "../../../problem/model/task.ts";
import type { CalledPlan, Plan, PlanMethod, PlanParam } from "../plan.ts";
import { callbacksOf, declaredResult, planOf } from "../plan.ts";
import { capitalized, indent, stubComments } from "../stub-text.ts";
import type { SuppliedClass } from "../task-types.ts";
import { classesOf, mapKeyShapes, shapesOf, usesShape } from "../task-types.ts";

const SCALARS = {
  int: "int",
  long: "long",
  bigint: "BigInteger",
  float: "double",
  bool: "bool",
  char: "char",
  string: "string",
  any: "object",
};

const KEYWORDS =
  /^(abstract|as|base|bool|break|byte|case|catch|char|checked|class|const|continue|decimal|default|delegate|do|double|else|enum|event|explicit|extern|false|finally|fixed|float|for|foreach|goto|if|implicit|in|int|interface|internal|is|lock|long|namespace|new|null|object|operator|out|override|params|private|protected|public|readonly|ref|return|sbyte|sealed|short|sizeof|stackalloc|static|string|struct|switch|this|throw|true|try|typeof|uint|ulong|unchecked|unsafe|ushort|using|virtual|void|volatile|while)$/;

const UNWRITTEN = 'throw new NotImplementedException("not written yet");';

const identifier = (name: string): string => name.replace(KEYWORDS, "@$1");

/** Arguments are arrays. Results are `IList`s, which an array or a `List` can be returned for. */
function typeText(shape: Shape | null, lists: "array" | "IList"): string {
  if (!shape) return "void";
  if (shape.name === "nodes") return shape.node.name;
  if (shape.name === "record") return shape.className;
  if (shape.name === "map") return `IDictionary<${typeText(shape.keys, lists)}, ${typeText(shape.values, lists)}>`;
  if (shape.name === "list")
    return lists === "array" ? `${typeText(shape.items, lists)}[]` : `IList<${typeText(shape.items, lists)}>`;
  // A char holds one unit of UTF-16.
  if (shape.name === "string" || (shape.name === "char" && shape.wide)) return "string";
  const mark = shape.nullable ? "?" : "";
  if (shape.name !== "tuple") return SCALARS[shape.name] + mark;
  const types = shape.fields.map(({ type }) => typeText(type, lists));
  return `${types.length === 1 ? `ValueTuple<${types[0]}>` : `(${types.join(", ")})`}${mark}`;
}

const paramsText = (params: PlanParam[]): string =>
  params.map(({ name, type }) => `${typeText(type, "array")} ${identifier(name)}`).join(", ");

const headText = (name: string, { params, returns }: PlanMethod): string =>
  `${typeText(returns, "IList")} ${name}(${paramsText(params)})`;

/** A record may be the key of a map, so it is equal to another with the same fields. */
export function classText({ name, fields: own }: SuppliedClass): string[] {
  const fields = own.map(({ name: field, type, link }) => ({
    name: identifier(field),
    type: typeText(type, link ? "IList" : "array"),
    link,
  }));
  const assignments = fields.map(
    (field) => `this.${field.name} = ${field.name}${field.link?.many ? ` ?? new List<${name}>()` : ""};`,
  );
  const declared = fields.map(
    (field) => `${field.type} ${field.name} = ${field.link ? "null" : field.type === "int" ? "0" : "default"}`,
  );
  return [
    `public ${own.some(({ link }) => link) ? "class" : "record"} ${name} {`,
    ...indent([
      ...fields.map((field) => `public ${field.type} ${field.name};`),
      `public ${name}(${declared.join(", ")}) {`,
      ...indent(assignments),
      "}",
    ]),
    "}",
    "",
  ];
}

/** The classes that hold a problem's callbacks. They can be extended, and their methods need no class before them. */
export function callbackClasses(plan: Plan): string[] {
  const callbacks = callbacksOf(plan);
  const owners = [...new Set(callbacks.map(({ className }) => className))];
  const classes = owners.map((owner) => {
    const methods = callbacks
      .filter(({ className }) => className === owner)
      .flatMap((callback) => {
        const passed = [`"${callback.name}"`, ...callback.params.map(({ name }) => identifier(name))].join(", ");
        const body = `KataJudge.Host.Ask<${typeText(callback.returns, "IList")}>(${passed})`;
        return [...new Set([callback.name, capitalized(callback.name)])].map(
          (name) => `public static ${headText(name, callback)} => ${body};`,
        );
      });
    return `public class ${owner} { ${methods.join(" ")} }`;
  });
  return [...owners.map((owner) => `global using static ${owner};`), ...classes];
}

function members(plan: CalledPlan, remarks: string[]): string[] {
  const routine = (head: string, body: string[]): string[] => [`public ${head} {`, ...indent(body), "}"];
  if (plan.kind === "function")
    return routine(headText(capitalized(plan.name), { ...plan, returns: declaredResult(plan) }), [
      ...remarks,
      UNWRITTEN,
    ]);
  return [
    ...routine(`${plan.name}(${paramsText(plan.params)})`, []),
    ...plan.methods.flatMap((method) => ["", ...routine(headText(capitalized(method.name), method), [UNWRITTEN])]),
  ];
}

/** The `using` lines and the classes are there for an editor's sake. */
export function stub(task: FunctionTask | ClassTask): string {
  const plan = planOf(task);
  const callbacks = callbacksOf(plan);
  const remarks = stubComments(task, "//", identifier);
  return [
    ...[
      "System",
      "System.Collections.Generic",
      "System.Linq",
      ...(usesShape(task, "bigint") ? ["System.Numerics"] : []),
    ].map((name) => `using ${name};`),
    "",
    ...classesOf(task).flatMap(classText),
    ...callbacks.map(
      (callback) => `// Supplied by ${callback.className}: ${headText(capitalized(callback.name), callback)}`,
    ),
    `public class ${plan.kind === "class" ? plan.name : "Solution"}${callbacks[0] ? ` : ${callbacks[0].className}` : ""} {`,
    ...indent(members(plan, remarks)),
    "}",
    "",
  ].join("\n");
}

export function cannotHold(task: Task): string | undefined {
  if (mapKeyShapes(task).some(({ name, nullable }) => nullable || name === "list"))
    return "map with lists or null in its keys";
  return shapesOf(task).some((shape) => shape.name === "tuple" && shape.fields.length > 7)
    ? "tuple of more than seven values"
    : undefined;
}
