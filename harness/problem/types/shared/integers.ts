import { boundsOf } from "../../model/constraint.ts";
import { Literal, unspelled } from "../../model/literal.ts";
import type { TypeDefinition, ValueType } from "../../model/value-type.ts";
import { numberBounds, numberDigits, rangeFitter } from "./numbers.ts";
import { Misread, mismatch } from "./read.ts";
import { integerSampler } from "./sample-integer.ts";
import { requirement } from "./value-test.ts";
import { simplestIntegers } from "./walk.ts";

/** `1,000` in a YAML list is 1 and then 000. */
export function refuseLeadingZeros(type: ValueType, raw: unknown): void {
  if (raw instanceof Literal && /^[-+]?0\d/.test(raw.source))
    throw mismatch(type, raw, "write numbers without commas or leading zeros");
}

/** What integers of every fixed width have in common. They are JavaScript numbers. */
export function fixedWidthInteger(limits: readonly [number, number]): Omit<TypeDefinition, "name" | "shape"> {
  const [least, most] = limits;
  const fits = (value: unknown): boolean => (value as number) >= least && (value as number) <= most;
  return {
    keys: ["range"],
    number: { kind: "integer", limits },
    read(type, raw) {
      if (typeof raw === "number" && (raw | 0) === raw) return raw | 0;
      refuseLeadingZeros(type, raw);
      const value = unspelled(raw);
      if (!Number.isInteger(value)) throw mismatch(type, raw);
      if (fits(value)) return (value as number) + 0;
      throw new Misread(
        `${raw instanceof Literal ? raw.source : raw} does not fit the type ${type.name}`,
        `declare it as ${Number.isSafeInteger(value) ? "long" : "bigint"}`,
      );
    },
    conforms: (_type, value) => Number.isSafeInteger(value),
    test: ({ range, name }, scope) =>
      range && boundsOf(range, scope).every(fits) ? undefined : requirement(`\`type: ${name}\``, fits),
    sampler: (type, draw, scope, _room, cap) => integerSampler(type, draw, numberBounds(type, scope, limits), cap),
    simplest(type, walk, scope, extra) {
      const [low, high] = numberBounds(type, scope, limits);
      // A number whose range other params have made small, such as a position on a small board, takes every value.
      const dependent = (type.range?.high.names.length ?? 0) > 0 && high - low < 4;
      return simplestIntegers(walk, BigInt(low), BigInt(high), dependent ? 4 : extra).map(Number);
    },
    fitter: rangeFitter,
    digits: numberDigits,
    layout: "token",
    fromToken: (token) =>
      /^-?\d+$/.test(token) && (token.length < 16 || Number.isSafeInteger(Number(token))) ? Number(token) + 0 : token,
  };
}
