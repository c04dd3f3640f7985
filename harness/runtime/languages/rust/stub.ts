import type { Shape } from "../../../problem/model/shape.ts";
import { nestedShapes } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, Task } from "../../../problem/model/task.ts";
import { passedParams } from "../../../problem/model/task.ts";
import type { PlanMethod } from "../plan.ts";
import { callbacksOf, declaredResult, planOf } from "../plan.ts";
import { indent, stubComments } from "../stub-text.ts";
import type { SuppliedClass } from "../task-types.ts";
import { classesOf, judgesIdentity, mapKeyShapes, shapesOf, usesShape } from "../task-types.ts";

const SCALARS = {
  int: "i32",
  long: "i64",
  bigint: "String",
  float: "f64",
  bool: "bool",
  char: "char",
  string: "String",
  any: "String",
};

const KEYWORDS =
  /^(abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|extern|false|final|fn|for|gen|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|self|static|struct|super|trait|true|try|type|typeof|unsafe|unsized|use|virtual|where|while|yield)$/;

const UNWRITTEN = 'todo!("not written yet")';

/** As LeetCode does: `isValidBST` is `is_valid_bst`. A keyword takes an underscore. */
export function spell(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_")
    .toLowerCase()
    .replace(KEYWORDS, "$1_");
}

/** LeetCode's lists own their nodes, and all other nodes are shared. */
export const isBoxed = (name: string): boolean => name === "ListNode";

const pointerText = (name: string): string => (isBoxed(name) ? `Box<${name}>` : `Rc<RefCell<${name}>>`);

function plainText(shape: Shape): string {
  if (shape.name === "nodes") return pointerText(shape.node.name);
  if (shape.name === "list") return `Vec<${typeText(shape.items)}>`;
  if (shape.name === "map") return `HashMap<${typeText(shape.keys)}, ${typeText(shape.values)}>`;
  if (shape.name === "record") return shape.className;
  if (shape.name !== "tuple") return SCALARS[shape.name];
  return `(${shape.fields.map(({ type }) => typeText(type)).join(", ")}${shape.fields.length === 1 ? "," : ""})`;
}

export function typeText(shape: Shape): string {
  return shape.nullable || shape.name === "nodes" ? `Option<${plainText(shape)}>` : plainText(shape);
}

export function structText({ name, fields }: SuppliedClass): string[] {
  const held = fields.flatMap(({ type }) => nestedShapes(type)).map((shape) => shape.name);
  const isPlain = !held.some((inner) => /^(float|map|nodes)$/.test(inner));
  const traits = [
    "Clone",
    "Debug",
    "PartialEq",
    ...(held.includes("float") ? [] : ["Eq"]),
    ...(isPlain ? ["Hash", "PartialOrd", "Ord"] : []),
  ];
  const members = fields.map(
    (field) =>
      `    pub ${spell(field.name)}: ${field.link?.many ? `Vec<${pointerText(name)}>` : typeText(field.type)},`,
  );
  return [`#[derive(${traits.join(", ")})]`, `pub struct ${name} {`, ...members, "}", ""];
}

export function constructorText({ name, fields }: SuppliedClass): string[] {
  const taken = fields.filter(({ link }) => !link).map((field) => `${spell(field.name)}: ${typeText(field.type)}`);
  const values = fields.map(
    ({ name: field, link }) => `${spell(field)}${link ? `: ${link.many ? "Vec::new()" : "None"}` : ""}`,
  );
  return [
    `impl ${name} {`,
    `    pub fn new(${taken.join(", ")}) -> Self {`,
    `        ${name} { ${values.join(", ")} }`,
    "    }",
    "}",
    "",
  ];
}

/** `changed` is the index of a param that is borrowed to be changed. */
export function headText(
  { name, params, returns }: PlanMethod,
  receiver: string[] = [],
  changed: number[] = [],
): string {
  const declared = params.map(
    (param, index) => `${spell(param.name)}: ${changed.includes(index) ? "&mut " : ""}${typeText(param.type)}`,
  );
  return `fn ${name}(${[...receiver, ...declared].join(", ")})${returns ? ` -> ${typeText(returns)}` : ""}`;
}

/** The head of the function, or those of the constructor and the methods. */
export function heads(task: FunctionTask | ClassTask): string[] {
  const plan = planOf(task);
  if (plan.kind === "class") {
    const methods = plan.methods.map((method) => headText({ ...method, name: spell(method.name) }, ["&mut self"]));
    return [`${headText({ name: "new", params: plan.params, returns: null })} -> Self`, ...methods];
  }
  const changed = task.kind === "function" ? passedParams(task).findIndex(({ name }) => name === task.result) : -1;
  const routine = { name: spell(plan.name), params: plan.params, returns: declaredResult(plan) };
  return [`pub ${headText(routine, plan.callbacks.length > 0 ? ["&self"] : [], [changed])}`];
}

/** The types are written out, so that an editor knows them. */
export function stub(task: FunctionTask | ClassTask): string {
  const plan = planOf(task);
  const classes = classesOf(task);
  const isShared = classes.some(({ name, fields }) => fields.some(({ link }) => link) && !isBoxed(name));
  const imports = [isShared && "cell::RefCell", usesShape(task, "map") && "collections::HashMap", isShared && "rc::Rc"];
  const uses = imports.filter(Boolean).map((path) => `use std::${path};`);
  const owner = plan.kind === "class" ? plan.name : "Solution";
  const remarks = stubComments(task, "//", spell);
  const members = heads(task).map((head, index) => {
    const body = plan.kind === "class" && index === 0 ? [`${owner} {}`] : [...remarks, UNWRITTEN];
    return indent([`${head} {`, ...indent(body), "}"]).join("\n");
  });
  return [
    ...(uses.length > 0 ? [...uses, ""] : []),
    ...classes.flatMap((one) => [...structText(one), ...constructorText(one)]),
    ...(usesShape(task, "bigint")
      ? ["// A big integer is a string of digits. Where it fits, i64 or i128 will do too."]
      : []),
    ...callbacksOf(plan).map((callback) => `// The judge gives Solution ${headText(callback, ["&self"])}`),
    plan.kind === "class" ? `struct ${owner} {}` : "pub struct Solution;",
    "",
    `impl ${owner} {`,
    members.join("\n\n"),
    "}",
    "",
  ].join("\n");
}

export function cannotHold(task: Task): string | undefined {
  if (judgesIdentity(task) && shapesOf(task).some((shape) => shape.name === "nodes" && isBoxed(shape.node.name)))
    return "linked lists with cycles, shared nodes or node identity";
  return mapKeyShapes(task).some(({ name }) => name === "float") ? "map with floats in its keys" : undefined;
}
