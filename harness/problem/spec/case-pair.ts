import type { Place } from "../model/diagnostic.ts";
import type { WrittenCase } from "../model/problem.ts";
import { caseParams, type Task } from "../model/task.ts";
import { plural } from "../model/text.ts";
import { isRecord } from "../model/value.ts";
import { Misread } from "../types/shared/read.ts";
import { readAt, readCase } from "./read-case.ts";

/** Whether this is `[arguments, expected]`, as opposed to a case with `input` and `output` or a list of those. */
export function isPair(data: unknown): data is [unknown, unknown] {
  return Array.isArray(data) && data.length === 2 && !data.some((item) => isRecord(item) && "input" in item);
}

/** What the arguments could mean as an `input`, the likeliest first. */
function readingsOf(task: Task, given: unknown): unknown[] {
  if (task.kind === "text") return [Array.isArray(given) && given.length === 1 ? given[0] : given];
  if (task.kind === "class") {
    if (!Array.isArray(given)) return [given];
    const [names, lists] = given;
    const isTwoArrays =
      given.length === 2 &&
      Array.isArray(names) &&
      Array.isArray(lists) &&
      names.length === lists.length &&
      lists.every(Array.isArray);
    return [{ calls: isTwoArrays ? names.map((name, index) => [name, ...(lists[index] ?? [])]) : given }];
  }
  const written = caseParams(task);
  const signatures = [written, written.filter(({ type }) => !type.equals)];
  const byPosition = (values: unknown[]): unknown[] =>
    signatures
      .filter((params) => params.length === values.length)
      .map((params) => Object.fromEntries(params.map(({ name }, index) => [name, values[index]])));
  const isNamed = isRecord(given) && written.some(({ name }) => Object.hasOwn(given, name));
  // A lone argument is often written without a list round it.
  const readings = [...(isNamed ? [given] : Array.isArray(given) ? byPosition(given) : []), ...byPosition([given])];
  if (readings.length > 0) return readings;
  throw new Misread(
    `${task.name} takes ${plural(written.length, "argument")}, not ${Array.isArray(given) ? given.length : 1}`,
    `write [[${written.map(({ name }) => name).join(", ")}], expected]`,
  );
}

/** The case that `[arguments, expected]` stands for. */
export function readPair(
  task: Task,
  [given, output]: [unknown, unknown],
  name: string,
  place: () => Place,
): WrittenCase {
  const readings = readAt({ data: given, place }, [], () => readingsOf(task, given));
  const faults: unknown[] = [];
  for (const input of readings) {
    try {
      return readCase(task, { data: { input, output }, place }, [], name);
    } catch (error) {
      faults.push(error);
    }
  }
  throw faults[0];
}
