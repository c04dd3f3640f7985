import type { Case } from "../../problem/model/case.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { callsOf, type Task } from "../../problem/model/task.ts";
import { type Input, isNumeric, type Value, valueKey } from "../../problem/model/value.ts";
import { decodeInput } from "../../problem/types/payload.ts";

const SMALL_SIZE = 100;
const FULL_SIZE = 1000;
const MOST_COMPARED = 200;

const membersOf = (value: Value): Value[] | undefined =>
  typeof value === "string" ? [...value] : Array.isArray(value) ? value.filter((item) => item !== null) : undefined;

function hasNumber(value: Value, test: (number: number) => boolean): boolean {
  if (isNumeric(value)) return test(Number(value));
  return typeof value === "object" && Object.values(value ?? {}).some((inner) => hasNumber(inner, test));
}

/** Each is asked of the arguments. */
const TRAITS: Record<string, (argument: Value) => boolean> = {
  empty: (argument) => membersOf(argument)?.length === 0,
  duplicates: (argument) => {
    const members = membersOf(argument) ?? [];
    return new Set(members.map(valueKey)).size < members.length;
  },
  negatives: (argument) => hasNumber(argument, (number) => number < 0),
  "large numbers": (argument) => hasNumber(argument, (number) => Math.abs(number) >= 2 ** 15),
};

export function traitsOf(task: Task, input: Input): string[] {
  // Calls that take nothing repeat in every input.
  const values =
    task.kind === "class" ? [callsOf(input).filter((call) => call.length > 1), null] : Object.values(input);
  const traits = Object.entries(TRAITS).flatMap(([name, has]) => (values.some(has) ? [name] : []));
  return task.kind === "class" ? traits.filter((name) => name !== "empty") : traits;
}

/**
 * What kinds of input a solution failed on. Shrinking makes values equal whether or not that matters, so a trait counts
 * only if the solution passed a case without it that is at least as large.
 */
export function failingTraits(task: Task, suite: Case[], { verdict, failure, cases }: SolutionResult): string[] {
  const size = failure?.size ?? 0;
  if (size >= FULL_SIZE) return ["full size"];
  // On a small input, running out of time or memory is an endless loop.
  if (!failure?.input || task.kind === "text" || size > SMALL_SIZE || verdict === "compile-error") return [];
  const passed = new Set(cases.flatMap((one) => (one.verdict === "accepted" ? [one.name] : [])));
  const others = suite
    .filter((one) => passed.has(one.name) && one.size >= size && one.size <= SMALL_SIZE)
    .slice(0, MOST_COMPARED)
    .map(({ payload }) => traitsOf(task, decodeInput(task, payload)));
  return traitsOf(task, failure.input).filter((trait) => others.some((traits) => !traits.includes(trait)));
}
