import { boundsOf, clamp, type Scope } from "../model/constraint.ts";
import type { Random } from "../model/hooks.ts";
import { Literal, unspelled } from "../model/literal.ts";
import type { Style } from "../model/style.ts";
import type { Declared, Sampler, TypeDefinition, ValueType } from "../model/value-type.ts";
import { refuseLeadingZeros } from "./shared/integers.ts";
import { emptyRangeSampler, numberDigits, rangeFitter } from "./shared/numbers.ts";
import { mismatch } from "./shared/read.ts";
import { simplestIntegers } from "./shared/walk.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    bigint: Declared<"bigint">;
  }
}

const DEFAULT_BOUND = 10n ** 30n;
const DIGITS = /^-?\d{1,1000000}$/;

function bounds(type: ValueType, scope: Scope): [bigint, bigint] {
  return type.range ? boundsOf<bigint>(type.range, scope) : [-DEFAULT_BOUND, DEFAULT_BOUND];
}

function styledSampler(random: Random, style: Style, type: ValueType, low: bigint, high: bigint): Sampler {
  const pin = (type.range && style.pins.get(type.range)) ?? style.values;
  const ends = { low, "above-low": low + 1n, "below-high": high - 1n, high };
  if (pin in ends) return () => clamp(ends[pin as keyof typeof ends], low, high);
  if (pin === "edges")
    return () => clamp(random.pick([...Object.values(ends), 0n, 2n ** 53n + 1n, 2n ** 63n, 2n ** 64n]), low, high);
  if (pin === "wide") return () => random.bigint(low, high);
  const centre = clamp(0n, low, high);
  const bits = (high - low).toString(2).length;
  return () => {
    const reach = pin === "narrow" ? BigInt(Math.ceil(style.spread)) : 2n ** BigInt(random.int(1, bits));
    return random.bigint(clamp(centre - reach, low, high), clamp(centre + reach, low, high));
  };
}

export const bigint: TypeDefinition = {
  name: "bigint",
  keys: ["range"],
  number: { kind: "bigint" },
  read(type, raw) {
    if (typeof raw === "bigint") return raw;
    refuseLeadingZeros(type, raw);
    const spelled = raw instanceof Literal ? raw.source : raw;
    if (typeof spelled === "string" && /^[-+]?\d+$/.test(spelled)) return BigInt(spelled);
    if (Number.isSafeInteger(unspelled(raw))) return BigInt(unspelled(raw) as number);
    throw mismatch(type, raw, raw === null ? undefined : "write out all of its digits");
  },
  conforms: (_type, value) => typeof value === "bigint",
  sampler(type, { random, style, sizes }, scope, _room, cap) {
    const [low, high] = bounds(type, scope);
    const top = Number.isFinite(cap) && cap < high ? BigInt(Math.floor(cap)) : high;
    if (low > top) return emptyRangeSampler(type);
    // A size that is a bigint starts small like any other, and goes beyond a number's reach only at full scale.
    const small = sizes.sizes.has(type) && style.scale < sizes.maxScale && style.pins.size === 0;
    return styledSampler(random, small ? { ...style, values: "narrow", spread: style.scale } : style, type, low, top);
  },
  simplest: (type, walk, scope, extra) => simplestIntegers(walk, ...bounds(type, scope), extra),
  fitter: rangeFitter,
  digits: numberDigits,
  shape: () => ({ name: "bigint" }),
  wire: {
    write: (_type, value) => String(value),
    read: (_type, wired) =>
      Number.isInteger(wired) || (typeof wired === "string" && DIGITS.test(wired)) ? BigInt(wired as string) : wired,
  },
  layout: "token",
  fromToken: (token) => (DIGITS.test(token) ? BigInt(token) : token),
};
