import { Literal } from "../../../problem/model/literal.ts";
import type { TypeOptions, TypeSpec } from "../../../problem/spec/type-schema.ts";
import { INT_LIMITS } from "../../../problem/types/int.ts";
import { exact, isBigInteger, leavesOf } from "./canonical-data.ts";

/** Too long for some JSON readers, so the data may have it in quotes. */
const LONG_DIGITS = /^-?\d{16,}$/;
const WIDENING = ["int", "long", "bigint", "float"] as const;

function numberType(value: unknown): (typeof WIDENING)[number] | undefined {
  if (value instanceof Literal) return value.source.includes(".") ? "float" : isBigInteger(value) ? "bigint" : "long";
  if (typeof value === "string" && LONG_DIGITS.test(value)) return "bigint";
  if (typeof value !== "number") return undefined;
  if (!Number.isSafeInteger(value)) return "float";
  return value >= INT_LIMITS[0] && value <= INT_LIMITS[1] ? "int" : "long";
}

function inferOptions(values: unknown[]): TypeOptions {
  // Where every list is empty, any type of item is right, and typed languages can hold this one.
  if (values.length === 0) return { type: "int" };
  if (values.every((value) => typeof value === "string")) return { type: "string" };
  if (values.every((value) => typeof value === "boolean")) return { type: "bool" };
  if (values.every(Array.isArray)) return { type: "list", items: inferType(values.flat()) };
  const numbers = new Set(values.map(numberType));
  return { type: (!numbers.has(undefined) && WIDENING.findLast((type) => numbers.has(type))) || "any" };
}

/** The narrowest type that holds all of these parsed JSON values. */
export function inferType(values: unknown[]): TypeSpec {
  const options = inferOptions(values.filter((value) => value !== null));
  if (options.type !== "any" && values.includes(null)) return { ...options, nullable: true };
  return options.items ? options : options.type;
}

export function holdsAny(type: TypeSpec): boolean {
  return typeof type === "string" ? type === "any" : type.type === "any" || (!!type.items && holdsAny(type.items));
}

/**
 * The data gives fractions rounded, and never says to how many places: the longest of them is taken to show it. A result
 * then passes rounded or not. Fewer than two places are more likely exact halves than a rounding.
 */
export function toleranceFor(outputs: unknown[]): { absoluteTolerance: number; relativeTolerance: number } | undefined {
  const fractions = leavesOf(outputs).flatMap((leaf) => (numberType(leaf) === "float" ? [exact(leaf) as number] : []));
  if (fractions.length === 0) return undefined;
  const placesOf = (fraction: number): number => {
    const [digits = "", exponent] = fraction.toExponential().split("e");
    return (digits.split(".")[1]?.length ?? 0) - Number(exponent);
  };
  const places = fractions.reduce((most, fraction) => Math.max(most, placesOf(fraction)), 2);
  return { absoluteTolerance: Number(`5.001e-${Math.min(places, 12) + 1}`), relativeTolerance: 1e-12 };
}
