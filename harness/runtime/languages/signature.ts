import { nameKey } from "../../problem/model/problem.ts";
import type { Shape } from "../../problem/model/shape.ts";
import type { FunctionTask } from "../../problem/model/task.ts";
import { passedParams } from "../../problem/model/task.ts";
import { shapeOf } from "../../problem/types/shared/inspect.ts";
import type { Definition } from "./outline.ts";

/** Whether a definition's parameters can stand for a problem's. */

/** For a method whose class takes some of the params: the index of each, as the constructor and the method want them. */
export interface Split {
  toConstructor: number[];
  toMethod: number[];
}

export function takes({ params }: Definition, count: number): boolean {
  if (!params) return true;
  const least = params.filter(({ isOptional, isRest }) => !isOptional && !isRest).length;
  return least <= count && (count <= params.length || params.some(({ isRest }) => isRest));
}

const FAMILIES: [Shape["name"], RegExp][] = [
  ["list", /\[|<|\b(list|vector)\b/i],
  ["nodes", /Node\b/],
  ["string", /\bstr(ing)?\b/i],
];

/** A rough likeness of the declared types to the problem's. It only breaks ties. */
export function resembles({ params = [] }: Definition, task: FunctionTask): boolean {
  return passedParams(task).every(({ type }, index) => {
    const declared = params[index]?.type;
    const wanted = FAMILIES.find(([name]) => name === shapeOf(type).name);
    return declared === undefined || FAMILIES.find(([, pattern]) => pattern.test(declared)) === wanted;
  });
}

/**
 * For `Luhn(digits).valid()`: which params go to the constructor and which to the method. They are matched by name
 * where the names agree, and otherwise in order. Undefined if the method takes them all, or no constructor makes up
 * the count.
 */
export function splitParams(constructors: Definition[], method: Definition, task: FunctionTask): Split | undefined {
  const keys = passedParams(task).map(({ name }) => nameKey(name));
  const needsData = constructors.every((create) => !takes(create, 0));
  for (let count = keys.length; count > 0 && (needsData || !takes(method, keys.length)); count--) {
    const create = constructors.find((one) => takes(one, count));
    if (!create || !takes(method, keys.length - count)) continue;
    const declared = [...(create.params ?? []).slice(0, count), ...(method.params ?? [])];
    const matches = keys.map((_, at) => keys.indexOf(nameKey(declared[at]?.name ?? "")));
    const byName = matches.map((index, at) => (matches.indexOf(index) === at ? index : -1));
    const unmatched = [...keys.keys()].filter((index) => !byName.includes(index));
    const order = byName.map((index) => (index < 0 ? (unmatched.shift() as number) : index));
    return { toConstructor: order.slice(0, count), toMethod: order.slice(count) };
  }
  return undefined;
}
