import { encodePlain } from "../../../problem/model/codec.ts";
import { isVariableName } from "../../../problem/model/identifier.ts";
import { isRecord } from "../../../problem/model/value.ts";
import { SPEC_FORMAT } from "../../../problem/spec/schema.ts";
import type { TypeSpec } from "../../../problem/spec/type-schema.ts";
import type { Draft } from "../draft.ts";
import { exact } from "./canonical-data.ts";
import { inferType } from "./infer-type.ts";

export const CANONICAL_DATA = "canonical-data.json";
const EXAMPLE_COUNT = 3;

/** A name that JavaScript and the spec both allow. Solutions are matched to it whatever its underscores. */
export function identifierOf(name: string): string {
  const plain = name.replace(/\W/g, "_").replace(/^(?=\d|$)/, "_");
  return isVariableName(plain) && plain !== "it" && plain !== "__proto__" ? plain : `${plain}_`;
}

type Arguments = Record<string, unknown>;

/** The params that take all of these arguments by name. One that is left out is passed as null. */
export function signatureOf(inputs: Arguments[]): {
  params: Record<string, TypeSpec>;
  optional: string[];
  argumentsOf(input: Arguments): Arguments;
} {
  const fullestFirst = inputs.map((input) => Object.keys(input)).sort((a, b) => b.length - a.length);
  const keys = [...new Set(fullestFirst.flat())];
  const argument = (input: Arguments, key: string): unknown => (Object.hasOwn(input, key) ? input[key] : null);
  const byParam = <T>(make: (key: string) => T): Record<string, T> =>
    Object.fromEntries(keys.map((key) => [identifierOf(key), make(key)]));
  return {
    params: byParam((key) => inferType(inputs.map((input) => argument(input, key)))),
    optional: keys.filter((key) => inputs.some((input) => argument(input, key) === null)),
    argumentsOf: (input) => byParam((key) => exact(argument(input, key))),
  };
}

/** Big integers go in as bare digits: in quotes they would pass for text wherever the type is `any`. */
function casesAsJson(cases: object[]): Buffer {
  const spell = (value: unknown): string => {
    if (typeof value === "bigint") return String(value);
    if (Array.isArray(value)) return `[${value.map(spell).join(",")}]`;
    if (!isRecord(value)) return encodePlain(value);
    return `{${Object.entries(value).map(([key, item]) => `${encodePlain(key)}:${spell(item)}`)}}`;
  };
  return Buffer.from(`[\n${cases.map((known) => spell({ format: SPEC_FORMAT, ...known })).join(",\n")}\n]\n`);
}

/** The first few cases and the first that expects an error are examples, and the others are stored. */
export function splitCases<T extends object>(cases: T[], firstError: number): { examples: T[]; files: Draft["files"] } {
  const isExample = (_: unknown, index: number): boolean => index < EXAMPLE_COUNT || index === firstError;
  const stored = cases.filter((known, index) => !isExample(known, index));
  return {
    examples: cases.filter(isExample),
    files: { cases: new Map(stored.length > 0 ? [[CANONICAL_DATA, casesAsJson(stored)]] : []) },
  };
}
