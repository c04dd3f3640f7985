import { UserError } from "../../problem/model/diagnostic.ts";
import {
  allParams,
  callsOf,
  type Group,
  isUnder,
  type Problem,
  passedParams,
  type Task,
} from "../../problem/model/problem.ts";
import { type Input, isNumeric, type Value } from "../../problem/model/value.ts";
import { isCollection, isInteger, lengthOf, type ValueType } from "../../problem/model/value-type.ts";
import { scopeOf } from "./scope.ts";

/** Elements, characters and nodes. An empty collection inside another counts as one. */
export function countElements(value: Value | undefined): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  let count = 0;
  for (const item of Array.isArray(value) ? value : Object.values(value))
    count += typeof item === "number" ? 1 : Math.max(1, countElements(item));
  return count;
}

export function hasCollections(task: Task): boolean {
  return task.kind !== "function" || allParams(task).some(({ type }) => isCollection(type) || type.name === "any");
}

function elementsOf(type: ValueType, value: Value): number {
  if (type.name === "char") return 0;
  return type.name === "binary-tree" ? lengthOf(type, value) : countElements(value);
}

export function sizeOf({ task, size }: Problem, input: Input): number {
  if (size) {
    const value = size.evaluate(scopeOf(task, input));
    if (isNumeric(value) && !Number.isNaN(value)) return Math.min(Number(value), Number.MAX_VALUE);
    throw new UserError({
      message: `\`size: ${size.source}\` is not a number`,
      place: size.place,
      help: "for the length of a list, write NAME.length",
    });
  }
  if (task.kind !== "function") return task.kind === "class" ? callsOf(input).length - 1 : countElements(input.stdin);
  const params = passedParams(task);
  if (hasCollections(task))
    return params.reduce((sum, { name, type }) => sum + elementsOf(type, input[name] ?? null), 0);
  const integers = params.filter(({ type }) => isInteger(type)).map(({ name }) => Math.abs(Number(input[name])));
  return Math.min(Math.max(0, ...integers), Number.MAX_VALUE);
}

/** The first group that holds the case; the last one takes what no group does. */
export function groupOf({ task, groups }: Problem, input: Input, caseName = ""): string {
  if (groups.length === 1) return (groups[0] as Group).name;
  const scope = scopeOf(task, input);
  const extent = (name: string): number => {
    const value = scope[name] ?? null;
    if (task.kind === "class" && name === "calls") return callsOf(input).length - 1;
    const type = allParams(task).find((param) => param.name === name)?.type ?? { name: "string" };
    return isNumeric(value) ? Number(value) : lengthOf(type, value);
  };
  const holds = ({ upTo, cases }: Group): boolean =>
    (cases?.some((name) => isUnder(caseName, name)) ?? true) &&
    Object.entries(upTo).every(([name, most]) => extent(name) <= most);
  return (groups.find(holds) ?? (groups.at(-1) as Group)).name;
}
