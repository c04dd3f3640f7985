import { clamp, type Scope } from "../model/constraint.ts";
import { unspelled } from "../model/literal.ts";
import { pinned } from "../model/style.ts";
import { DECIMAL } from "../model/tokens.ts";
import type { Declared, TypeDefinition, ValueType } from "../model/value-type.ts";
import {
  edgeValues,
  emptyRangeSampler,
  numberBounds,
  numberDigits,
  rangeFitter,
  roundings,
  windowOf,
} from "./shared/numbers.ts";
import { mismatch } from "./shared/read.ts";
import { firstOptions } from "./shared/walk.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    float: Declared<"float">;
  }
}

function bounds(type: ValueType, scope: Scope): [number, number] {
  return numberBounds(type, scope, [-Number.MAX_VALUE / 2, Number.MAX_VALUE / 2], [-1e6, 1e6]);
}

export const float: TypeDefinition = {
  name: "float",
  keys: ["range"],
  number: { kind: "float" },
  read(type, raw) {
    const value = unspelled(raw);
    if (typeof value === "number" && !Number.isNaN(value)) return value + 0;
    if (value === "Infinity" || value === "-Infinity") return Number(value);
    throw mismatch(type, raw);
  },
  conforms: (_type, value) => typeof value === "number",
  sampler(type, { random, style }, scope, _room, cap) {
    const [low, declared] = bounds(type, scope);
    if (low > declared) return emptyRangeSampler(type);
    const high = Math.max(low, Math.min(declared, cap));
    const pin = type.range && style.pins.get(type.range);
    if (pin) return () => pinned(pin, low, high);
    if (style.values === "edges") return () => random.pick(edgeValues(low, high));
    const [from, to] = windowOf(style, low, high);
    // Few decimals, so that people can read them and equal values occur.
    const steps = style.values === "narrow" && to - from >= 1 ? 4 : 10 ** (to - from < 10 ? 6 : 3);
    return () => {
      const drawn = random.float(from, to);
      const rounded = Math.round(drawn * steps) / steps + 0;
      return from < to && rounded >= from && rounded <= to && to - from > 1e-3 ? rounded : drawn;
    };
  },
  simplest(type, walk, scope, extra) {
    walk.partial = true;
    const [low, high] = bounds(type, scope);
    return firstOptions(walk, [...new Set([0, 1, -1, 0.5, 2, -0.5].map((value) => clamp(value, low, high)))], extra);
  },
  fitter: rangeFitter,
  digits: numberDigits,
  simpler: roundings,
  shape: () => ({ name: "float" }),
  layout: "token",
  fromToken(token) {
    if (DECIMAL.test(token)) return Number(token);
    return /^[-+]?inf(inity)?$/i.test(token) ? Number(token.replace(/inf.*/i, "Infinity")) : token;
  },
};
