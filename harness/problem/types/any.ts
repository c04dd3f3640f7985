import { Rejection } from "../model/constraint.ts";
import { Literal } from "../model/literal.ts";
import { MAX_NESTING } from "../model/size-limits.ts";
import { opaqueDescription, type Value, wholeFloat } from "../model/value.ts";
import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { bool } from "./bool.ts";
import { letterDigits } from "./shared/letters.ts";
import { numberDigits, roundings } from "./shared/numbers.ts";
import { Misread, within } from "./shared/read.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    any: Declared<"any">;
  }
}

const DECIMAL_FLOAT = /^[-+]?[\d.]+(e[-+]?\d+)?$/i;

function readLiteral({ value, source }: Literal): Value {
  if (/^[-+]?\d+$/.test(source)) {
    if (Number.isSafeInteger(value)) return value;
    throw new Misread(`${source} would be rounded`, "declare it as bigint, or put it in quotes");
  }
  // From 1e21 a number is written with an exponent, which every language reads as a float.
  const looksWhole = typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 1e21;
  return looksWhole && DECIMAL_FLOAT.test(source) ? wholeFloat(value) : value;
}

function read(raw: unknown, depth: number): Value {
  if (depth > MAX_NESTING) throw new Misread(`values nest more than ${MAX_NESTING} deep`, "flatten them");
  if (raw instanceof Literal) return readLiteral(raw);
  if (Array.isArray(raw)) return raw.map((item, index) => within(index, () => read(item, depth + 1)));
  if (typeof raw !== "object" || raw === null) return (raw ?? null) as Value;
  return Object.fromEntries(Object.entries(raw).map(([key, item]) => [key, within(key, () => read(item, depth + 1))]));
}

function isJson(value: Value): boolean {
  if (typeof value !== "object" || value === null) return true;
  return opaqueDescription(value) === undefined && Object.values(value).every(isJson);
}

/** Any JSON value. What makes a list or an object of this type valid is unknown, so only a scalar is shrunk. */
export const any: TypeDefinition = {
  name: "any",
  keys: [],
  isUnstructured: true,
  read: (_type, raw) => read(raw, 0),
  conforms: (_type, value) => isJson(value),
  sampler: () => () => {
    throw new Rejection("`type: any`, which only stored cases and families can give");
  },
  simplest(_type, walk) {
    walk.partial = true;
    return [];
  },
  digits(type, value) {
    if (typeof value === "boolean") return bool.digits?.(type, value);
    return (typeof value === "string" ? letterDigits : numberDigits)(type, value);
  },
  simpler: roundings,
  shape: () => ({ name: "any" }),
  layout: "json",
};
