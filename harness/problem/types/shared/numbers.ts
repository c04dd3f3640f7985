import { boundsOf, clamp, Rejection, type Scope } from "../../model/constraint.ts";
import type { Style } from "../../model/style.ts";
import type { Value } from "../../model/value.ts";
import type { Digits, Sampler, ValueType } from "../../model/value-type.ts";

/** The bounds within which numbers of this type are made. `unbounded` serves where the spec gives none. */
export function numberBounds(
  type: ValueType,
  scope: Scope,
  [least, most]: readonly [number, number],
  unbounded: [number, number] = [least, most],
): [number, number] {
  if (!type.range) return unbounded;
  const [low, high] = boundsOf(type.range, scope);
  return [Math.max(least, Number(low)), Math.min(most, Number(high))];
}

/** The stretch of `low..high` that the style draws from, at least `room` wide if the bounds allow. */
export function windowOf(style: Style, low: number, high: number, room = 1): [number, number] {
  const width = Math.max(
    room - 1,
    style.values === "narrow" ? style.spread * (style.anchor === "zero" && low < 0 ? 2 : 1) : 0,
  );
  if (!["narrow", "low", "high"].includes(style.values) || high - low <= width) return [low, high];
  const anchor = style.values === "narrow" ? style.anchor : style.values;
  const wanted = anchor === "low" ? low : anchor === "high" ? high : anchor === "positive" ? 0 : -Math.floor(width / 2);
  const start = clamp(wanted, low, high - width) + 0;
  return [start, start + width];
}

/** Where mistakes gather: the ends, round zero, and where narrower types overflow. */
export function edgeValues(low: number, high: number): number[] {
  const middles = [-1, 0, 1, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 32];
  return [low, low, low + 1, high - 1, high, high, ...middles].filter((value) => value >= low && value <= high);
}

/** For a range that the other params have left empty. */
export function emptyRangeSampler({ range }: ValueType): Sampler {
  return () => {
    throw new Rejection(`\`range: ${range?.source}\``, range?.low.place);
  };
}

export function rangeFitter(type: ValueType, scope: Scope): (value: Value) => Value {
  const range = type.range && boundsOf<number | bigint>(type.range, scope);
  return (value) => (range ? clamp(value as number | bigint, ...range) : value);
}

/** A whole number as the one amount that it is. */
export function numberDigits({ range }: ValueType, value: Value): Digits | undefined {
  if (typeof value !== "bigint" && !Number.isInteger(value)) return undefined;
  const fixed = (end: "low" | "high"): number | bigint =>
    range?.[end].names.length === 0 ? (range[end].evaluate({}) as number | bigint) : 0;
  const nearest = clamp<number | bigint>(0, fixed("low"), fixed("low") > 0 ? fixed("low") : fixed("high"));
  return {
    amounts: [BigInt(value as number | bigint)],
    floor: typeof nearest === "bigint" ? nearest : BigInt(Math.trunc(nearest)),
    areLetters: false,
    with(changes) {
      const amount = changes.at(-1)?.[1];
      return typeof value === "bigint" ? amount : Number(amount);
    },
  };
}

/** A fraction with fewer decimals, or none. */
export function roundings(_type: ValueType, value: Value): Value[] {
  if (typeof value !== "number" || Number.isInteger(value)) return [];
  return [
    0,
    Math.trunc(value),
    Math.round(value),
    Math.sign(value) * Math.ceil(Math.abs(value)),
    Math.sign(value) / 2,
    value % 1,
    ...[1, 2, 3].map((digits) => Number(value.toFixed(digits))),
    Math.trunc(value / 2) + (value % 1),
  ].map((amount) => amount + 0);
}
