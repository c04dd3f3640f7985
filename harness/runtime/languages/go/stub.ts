import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, Task } from "../../../problem/model/task.ts";
import type { CalledPlan, PlanMethod, PlanParam } from "../plan.ts";
import { declaredResult, planOf } from "../plan.ts";
import { capitalized, stubComments } from "../stub-text.ts";
import type { SuppliedClass } from "../task-types.ts";
import { classesOf, mapKeyShapes, usesShape } from "../task-types.ts";

const SCALARS = {
  int: "int",
  long: "int64",
  bigint: "*big.Int",
  float: "float64",
  bool: "bool",
  string: "string",
  any: "any",
};

const KEYWORDS =
  /^(break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package|range|return|select|struct|switch|type|var|main|init|panic)$/;

const UNWRITTEN = '\tpanic("not written yet")';

const identifier = (name: string): string => name.replace(KEYWORDS, "$1_");

function plainText(shape: Shape): string {
  if (shape.name === "nodes") return `*${shape.node.name}`;
  if (shape.name === "list") return `[]${typeText(shape.items)}`;
  if (shape.name === "map") return `map[${typeText(shape.keys)}]${typeText(shape.values)}`;
  if (shape.name === "record") return shape.className;
  if (shape.name === "char") return shape.wide ? "rune" : "byte";
  if (shape.name !== "tuple") return SCALARS[shape.name];
  const types = shape.fields.map(({ type }) => typeText(type));
  if (new Set(types).size === 1) return `[${types.length}]${types[0]}`;
  return `struct{ ${types.map((type, index) => `Item${index + 1} ${type}`).join("; ")} }`;
}

export function typeText(shape: Shape): string {
  const text = plainText(shape);
  return shape.nullable && !/^(\*|\[\]|map\[)/.test(text) ? `*${text}` : text;
}

/** Fields are exported, as on LeetCode, unless the file that gets the type reads a record's without capitals. */
export function classText({ name, fields }: SuppliedClass, code = ""): string[] {
  const reads = (field: string): boolean => code.includes(`. ${field} `);
  const isLower = fields.every((field) => !field.link && reads(field.name) && !reads(capitalized(field.name)));
  const width = Math.max(...fields.map((field) => field.name.length));
  return [
    `type ${name} struct {`,
    ...fields.map(
      (field) => `\t${(isLower ? field.name : capitalized(field.name)).padEnd(width)} ${typeText(field.type)}`,
    ),
    "}",
    "",
  ];
}

const paramsText = (params: PlanParam[]): string =>
  params.map(({ name, type }) => `${identifier(name)} ${typeText(type)}`).join(", ");

export function headText({ name, params, returns }: PlanMethod): string {
  return `${identifier(name)}(${paramsText(params)})${returns ? ` ${typeText(returns)}` : ""}`;
}

function body(plan: CalledPlan, remarks: string[]): string[] {
  if (plan.kind === "function")
    return [
      ...plan.callbacks.flatMap((callback) => [`// The judge defines func ${headText(callback)}`, ""]),
      `func ${headText({ ...plan, returns: declaredResult(plan) })} {`,
      ...remarks.map((remark) => `\t${remark}`),
      UNWRITTEN,
      "}",
    ];
  return [
    ...[`type ${plan.name} struct {`, "}", ""],
    ...[`func Constructor(${paramsText(plan.params)}) ${plan.name} {`, `\treturn ${plan.name}{}`, "}"],
    ...plan.methods.flatMap((method) => [
      "",
      `func (this *${plan.name}) ${headText({ ...method, name: capitalized(method.name) })} {`,
      UNWRITTEN,
      "}",
    ]),
  ];
}

/** The `package` line and the types are there for an editor's sake. */
export function stub(task: FunctionTask | ClassTask): string {
  return [
    "package main",
    "",
    ...(usesShape(task, "bigint") ? ['import "math/big"', ""] : []),
    ...classesOf(task).flatMap((one) => classText(one)),
    ...body(planOf(task), stubComments(task, "//", identifier)),
    "",
  ].join("\n");
}

export function cannotHold(task: Task): string | undefined {
  const isUncomparable = ({ name, nullable }: Shape): boolean => nullable || name === "list" || name === "bigint";
  return mapKeyShapes(task).some(isUncomparable) ? "map with lists, big integers or null in its keys" : undefined;
}
