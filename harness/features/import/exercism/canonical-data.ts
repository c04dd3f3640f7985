import * as z from "zod/mini";
import { isMapping, Literal } from "../../../problem/model/literal.ts";
import { MAX_NESTING } from "../../../problem/model/size-limits.ts";
import { isRecord, valueAt } from "../../../problem/model/value.ts";
import { checkSchema } from "../../../problem/spec/check-schema.ts";
import type { DataFile, Path } from "../../../problem/spec/data-file.ts";
import { parseJson } from "../../../problem/spec/parse-json.ts";
import { refusal } from "../file-tree.ts";

/** Only the spelling of `16.0` shows that its type is not an integer. */
const WHOLE_FLOAT = /^-?\d+\.0+$/;

const lines = z.optional(z.array(z.string()));
const groupSchema = z.object({ comments: lines, cases: z.array(z.unknown()) });
const testSchema = z.object({
  uuid: z.optional(z.string()),
  reimplements: z.optional(z.string()),
  description: z.string(),
  scenarios: lines,
  property: z.string(),
  input: z.record(z.string(), z.unknown()),
  expected: z.custom<unknown>((value) => value !== undefined),
});

export type Test = z.output<typeof testSchema>;

export interface CanonicalData {
  exercise: string;
  comments: string[];
  /** Those that no other supersedes, in order, whatever their groups. */
  tests: Test[];
}

function nestsTooDeeply(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_NESTING || Object.values(value).some((item) => nestsTooDeeply(item, depth + 1));
}

function testsAt(file: DataFile, path: Path): Test[] {
  const item = valueAt(file.data, path);
  if (!isRecord(item) || !("cases" in item)) return [checkSchema(testSchema, file, path)];
  return checkSchema(groupSchema, file, path).cases.flatMap((_, index) => testsAt(file, [...path, "cases", index]));
}

export function readCanonicalData(origin: string, text: string): CanonicalData {
  const file = parseJson(origin, text, WHOLE_FLOAT);
  if (!isRecord(file.data) || !("cases" in file.data)) {
    throw refusal(
      origin,
      "it is not Exercism's canonical data, which is an object with `exercise` and `cases`",
      "files of kata's own cases need no import: kata run PROBLEM --cases FOLDER",
    );
  }
  if (nestsTooDeeply(file.data)) throw refusal(origin, `its values nest more than ${MAX_NESTING} deep`, "flatten them");
  const tests = testsAt(file, []);
  const superseded = new Set(tests.map(({ reimplements }) => reimplements));
  return {
    exercise: String(file.data.exercise ?? ""),
    comments: checkSchema(groupSchema, file).comments ?? [],
    tests: tests.filter(({ uuid }) => uuid === undefined || !superseded.has(uuid)),
  };
}

export function isError(expected: unknown): boolean {
  return isRecord(expected) && Object.keys(expected).join() === "error";
}

export const expectsError = ({ expected }: Test): boolean => isError(expected);
export const expectsNothing = ({ expected }: Test): boolean => JSON.stringify(expected) === "{}";

export function isBigInteger(value: unknown): boolean {
  return value instanceof Literal && !value.source.includes(".") && !Number.isSafeInteger(value.value);
}

/** Without literals: big integers become bigints, and the rest their values. */
export function exact(value: unknown): unknown {
  if (value instanceof Literal) return isBigInteger(value) ? BigInt(value.source) : value.value;
  if (Array.isArray(value)) return value.map(exact);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, exact(item)])) : value;
}

/** Every value in this one that holds no others. */
export function leavesOf(value: unknown): unknown[] {
  return Array.isArray(value) || isMapping(value) ? Object.values(value).flatMap(leavesOf) : [value];
}
