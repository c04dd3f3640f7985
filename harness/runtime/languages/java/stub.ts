import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, Task } from "../../../problem/model/task.ts";
import type { CalledPlan, PlanMethod, PlanParam } from "../plan.ts";
import { callbacksOf, declaredResult, planOf } from "../plan.ts";
import { indent, stubComments } from "../stub-text.ts";
import type { SuppliedClass } from "../task-types.ts";
import { classesOf, usesShape } from "../task-types.ts";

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

/** Arguments are arrays, which are easy to index. Results are Lists, which are easy to build. */
function typeText(shape: Shape | null, lists: "array" | "List", boxed = false): string {
  if (!shape) return "void";
  if (shape.name === "nodes") return shape.node.name;
  if (shape.name === "record") return shape.className;
  if (shape.name === "map")
    return `Map<${typeText(shape.keys, "List", true)}, ${typeText(shape.values, "List", true)}>`;
  if (shape.name === "tuple") {
    const types = new Set(shape.fields.map(({ type }) => typeText(type, "List", true)));
    return `List<${types.size === 1 ? [...types][0] : "Object"}>`;
  }
  if (shape.name !== "list") return SCALARS[shape.name][boxed || shape.nullable ? 1 : 0];
  return lists === "array" ? `${typeText(shape.items, lists)}[]` : `List<${typeText(shape.items, lists, true)}>`;
}

function routine(head: string, params: PlanParam[], body: string[]): string[] {
  const declared = params.map(({ name, type }) => `${typeText(type, "array")} ${identifier(name)}`);
  return indent([`public ${head}(${declared.join(", ")}) {`, ...indent(body), "}"]);
}

/** `access` is put before the class and each member. */
function classText({ name, fields: own }: SuppliedClass, access = ""): string[] {
  const fields = own.map(({ name: field, type, link }) => ({
    name: field,
    type: typeText(type, link ? "List" : "array"),
    initial: link?.many ? " = new ArrayList<>()" : "",
  }));
  const assigning = (count: number): string => {
    const given = fields.slice(0, count);
    const assignments = given.map((field) => ` this.${field.name} = ${field.name};`);
    return `${name}(${given.map((field) => `${field.type} ${field.name}`).join(", ")}) {${assignments.join("")} }`;
  };
  const declarations = fields.map((field) => `${field.type} ${field.name}${field.initial};`);
  const isNode = own.some(({ link }) => link);
  const counts = new Set([0, ...(isNode ? [1] : []), fields.length]);
  // A record may be the key of a map.
  const values = (owner: string): string => `new Object[] {${fields.map((field) => owner + field.name).join(", ")}}`;
  const equality = [
    `public boolean equals(Object other) { return other instanceof ${name} that && Arrays.deepEquals(${values("this.")}, ${values("that.")}); }`,
    `public int hashCode() { return Arrays.deepHashCode(${values("")}); }`,
  ];
  const members = [...declarations, ...[...counts].map(assigning)].map((member) => access + member);
  return [`${access}class ${name} {`, ...indent([...members, ...(isNode ? [] : equality)]), "}", ""];
}

function callbackHead({ name, params, returns }: PlanMethod): string {
  return `${typeText(returns, "array")} ${name}(${params.map((param) => `${typeText(param.type, "array")} ${identifier(param.name)}`).join(", ")})`;
}

export const PROBLEM_PACKAGE = "kata_problem";

/** The sources of the classes that this problem gives its solutions, by class name. */
export function problemClasses(task: Task): Map<string, string> {
  const plan = planOf(task);
  const own = classesOf(task).filter(({ name }) => name !== "ListNode" && name !== "TreeNode");
  const bodies = new Map(own.map((one) => [one.name, classText(one, "public ").join("\n")]));
  const callbacks = callbacksOf(plan);
  for (const { className } of callbacks) {
    const methods = callbacks
      .filter((one) => one.className === className)
      .map((callback) => {
        const asked = `KataCall.ask(${[`"${callback.name}"`, ...callback.params.map(({ name }) => identifier(name))]})`;
        const type = typeText(callback.returns, "array");
        const result = /^(int|long|double)$/.test(type) ? `((Number) ${asked}).${type}Value()` : `(${type}) ${asked}`;
        return `public static ${callbackHead(callback)} { return ${result}; }`;
      });
    bodies.set(className, `public class ${className} { ${methods.join(" ")} }`);
  }
  const heading = `package ${PROBLEM_PACKAGE}; import java.math.*; import java.util.*; import kata_judge.supplied.*;\n`;
  return new Map([...bodies].map(([name, body]) => [name, heading + body]));
}

function members(plan: CalledPlan, remarks: string[]): string[] {
  const head = (name: string, returns: Shape | null): string => `${typeText(returns, "List")} ${identifier(name)}`;
  if (plan.kind === "function")
    return routine(head(plan.name, declaredResult(plan)), plan.params, [...remarks, UNWRITTEN]);
  const methods = plan.methods.map(({ name, params, returns }) => [
    "",
    ...routine(head(name, returns), params, [UNWRITTEN]),
  ]);
  return [...routine(plan.name, plan.params, []), ...methods.flat()];
}

/** The classes are written out, because the values of nodes may be of any type. */
export function stub(task: FunctionTask | ClassTask): string {
  const plan = planOf(task);
  const callbacks = callbacksOf(plan);
  return [
    ...(usesShape(task, "bigint") ? ["import java.math.BigInteger;"] : []),
    "import java.util.*;",
    "",
    ...classesOf(task).flatMap((one) => classText(one)),
    ...callbacks.map((callback) => `// Supplied by ${callback.className}: ${callbackHead(callback)}`),
    `class ${plan.kind === "class" ? plan.name : "Solution"}${callbacks[0] ? ` extends ${callbacks[0].className}` : ""} {`,
    ...members(plan, stubComments(task, "//", identifier)),
    "}\n",
  ].join("\n");
}
