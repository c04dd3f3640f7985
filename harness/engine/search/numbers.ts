import type { Scope } from "../../problem/model/constraint.ts";
import { clamp } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { isRecord } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { isInteger } from "../../problem/types/shared/inspect.ts";
import { numberBounds } from "../../problem/types/shared/numbers.ts";
import type { Site } from "../shrink/sites.ts";
import { withValues } from "../shrink/sites.ts";
import { unlessRefused } from "./refusal.ts";

/** The numbers in an input: their bounds, and ways to change them. */

export const SAFE_RANGE = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;

/** The bounds of a number. Where the spec gives none, a float keeps to what the generators make. */
export function rangeOf({ scope }: { scope: Scope }, type: ValueType): [number, number] {
  const limits = type.definition.number?.limits ?? SAFE_RANGE;
  const unbounded: [number, number] = isInteger(type) ? [...limits] : [-1000, 1000];
  const bounds = unlessRefused(() => numberBounds(type, scope, limits, unbounded));
  return bounds && bounds[0] <= bounds[1] ? bounds : unbounded;
}

/** An amount as a value of the type. Adding 0 turns -0 into 0. */
export function numberAs(type: ValueType, amount: number): Value {
  if (!isInteger(type)) return amount + 0;
  const whole = Math.round(clamp(amount, ...SAFE_RANGE)) + 0;
  return type.definition.number?.kind === "bigint" ? BigInt(whole) : whole;
}

export function withNumbers(input: Input, changes: [Site, number][]): Input {
  return withValues(
    input,
    changes.map(([{ path, type }, amount]) => [path, numberAs(type, amount)]),
  );
}

/** Every number in a member, moved by `step`. */
export function shifted(member: Value, step: number): Value {
  if (typeof member === "number") return member + step;
  if (typeof member === "bigint") return member + BigInt(Math.round(step));
  if (Array.isArray(member)) return member.map((item) => shifted(item, step));
  return isRecord(member)
    ? Object.fromEntries(Object.entries(member).map(([key, item]) => [key, shifted(item, step)]))
    : member;
}

/** A whole number, at least 1, for which each count of digits is as likely as any other. */
export function anyMagnitude(random: Random, low: number, high: number): number {
  return Math.round(Math.exp(random.float(Math.log(Math.max(1, low)), Math.log(Math.max(1, low, high)))));
}

/** A mask such as 1023 stands for the size 1024. Any other number stands for itself. */
export const sizeOfMask = (number: number): number => (Number.isInteger(Math.log2(number + 1)) ? number + 1 : number);
