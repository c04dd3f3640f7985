import { UserError } from "../../problem/model/diagnostic.ts";
import { type Group, isUnder, type Problem } from "../../problem/model/problem.ts";
import type { Task } from "../../problem/model/task.ts";
import { allParams, callsOf, caseParams } from "../../problem/model/task.ts";
import { countElements, type Input, isNumeric } from "../../problem/model/value.ts";
import {
  elementsOf,
  isCollection,
  isInteger,
  isUnstructured,
  lengthOf,
  nestedTypes,
} from "../../problem/types/shared/inspect.ts";
import { PLAIN_STRING } from "../../problem/types/string.ts";
import { scopeOf } from "./scope.ts";

export function hasCollections(task: Task): boolean {
  return (
    task.kind !== "function" ||
    allParams(task).some(({ type }) => nestedTypes(type).some(isCollection) || isUnstructured(type))
  );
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
  const params = caseParams(task);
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
    const type = allParams(task).find((param) => param.name === name)?.type ?? PLAIN_STRING;
    if (isNumeric(value)) return Number(value);
    // What is no collection by its type, such as an `any`, may still be text or a list.
    return isCollection(type)
      ? lengthOf(type, value)
      : typeof value === "string" || Array.isArray(value)
        ? [...value].length
        : 0;
  };
  const holds = ({ upTo, cases }: Group): boolean =>
    (cases?.some((name) => isUnder(caseName, name)) ?? true) &&
    Object.entries(upTo).every(([name, most]) => extent(name) <= most);
  return (groups.find(holds) ?? (groups.at(-1) as Group)).name;
}
