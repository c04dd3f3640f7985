import type { Random } from "../../problem/model/hooks.ts";
import { pinned, type Style } from "../../problem/model/style.ts";
import {
  boundsOf,
  INTEGER_LIMITS,
  type PatternNode,
  type Scope,
  type ValueType,
} from "../../problem/model/value-type.ts";

const DEFAULT_FLOAT_BOUND = 1e6;
const DEFAULT_BIGINT_BOUND = 10n ** 30n;
export const DEFAULT_ALPHABET: string[] = [..."abcdefghijklmnopqrstuvwxyz"];

export const clamp = <T extends number | bigint>(value: T, low: T, high: T): T =>
  value < low ? low : value > high ? high : value;

/** The bounds within which numbers of this type are made. */
export function numberBounds(type: ValueType, scope: Scope): [number, number] {
  const [least, most] =
    type.name === "float"
      ? [-Number.MAX_VALUE / 2, Number.MAX_VALUE / 2]
      : INTEGER_LIMITS[type.name === "int" ? "int" : "long"];
  if (!type.range) return type.name === "float" ? [-DEFAULT_FLOAT_BOUND, DEFAULT_FLOAT_BOUND] : [least, most];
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
export function edgesOf(low: number, high: number): number[] {
  const middles = [-1, 0, 1, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 32];
  return [low, low, low + 1, high - 1, high, high, ...middles].filter((value) => value >= low && value <= high);
}

export function integerSampler(random: Random, style: Style, type: ValueType, low: number, high: number): () => number {
  const pin = type.range && style.pins.get(type.range);
  if (pin) return () => pinned(pin, low, high);
  if (style.values === "edges") {
    const edges = edgesOf(low, high);
    return () => random.pick(edges);
  }
  if (style.values === "ones") return () => clamp(random.pick([1, 11, 111]), low, high);
  if (style.values === "magnitudes") {
    const bits = Math.max(-low, high).toString(2).length;
    return () => {
      const reach = 2 ** random.int(1, bits);
      const power = clamp((reach / 2) * (low < 0 && random.bool() ? -1 : 1) + random.int(-1, 1), low, high);
      const centre = clamp(0, low, high);
      return random.bool(0.2) ? power : random.int(Math.max(low, centre - reach), Math.min(high, centre + reach));
    };
  }
  const [from, to] = windowOf(style, low, high);
  return () => random.int(from, to);
}

export function floatSampler(random: Random, style: Style, type: ValueType, low: number, high: number): () => number {
  const pin = type.range && style.pins.get(type.range);
  if (pin) return () => pinned(pin, low, high);
  if (style.values === "edges") return () => random.pick(edgesOf(low, high));
  const [from, to] = windowOf(style, low, high);
  // Few decimals, so that people can read them and equal values occur.
  const steps = style.values === "narrow" && to - from >= 1 ? 4 : 10 ** (to - from < 10 ? 6 : 3);
  return () => {
    const drawn = random.float(from, to);
    const rounded = Math.round(drawn * steps) / steps + 0;
    return from < to && rounded >= from && rounded <= to && to - from > 1e-3 ? rounded : drawn;
  };
}

export function bigintBounds(type: ValueType, scope: Scope): [bigint, bigint] {
  return type.range ? boundsOf<bigint>(type.range, scope) : [-DEFAULT_BIGINT_BOUND, DEFAULT_BIGINT_BOUND];
}

export function bigintSampler(random: Random, style: Style, type: ValueType, low: bigint, high: bigint): () => bigint {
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

/** The options that the style draws from, such as a few letters of an alphabet. */
export function narrowOptions<T>(random: Random, style: Style, options: T[]): T[] {
  if (style.values === "low") return options.slice(0, 1);
  if (style.values === "high") return options.slice(-1);
  if (style.values === "edges") return [...options.slice(0, 1), ...options.slice(-1)];
  if (style.values !== "narrow") return options;
  return (style.anchor === "positive" ? options : random.shuffle(options)).slice(0, style.spread + 1);
}

/** A match of about `length` characters. */
export function samplePattern(
  node: PatternNode,
  length: number,
  random: Random,
  letter: (characters: string[]) => string,
): string {
  const wanted = clamp(length, node.min, node.max);
  const sample = (part: PatternNode, size: number): string => samplePattern(part, size, random, letter);
  if (node.kind === "characters") return letter(node.characters);
  if (node.kind === "choice") {
    const fitting = node.options.filter(({ min, max }) => min <= wanted && wanted <= max);
    return sample(random.pick(fitting.length > 0 && (wanted > 8 || random.bool(0.7)) ? fitting : node.options), wanted);
  }
  let text = "";
  if (node.kind === "repeat") {
    const { part } = node;
    if (part.max === 0) return "";
    for (
      let count = 0;
      count < node.most &&
      (count < node.least || text.length + Math.max(1, part.min) <= wanted) &&
      count <= wanted + node.least;
      count++
    ) {
      const left = wanted - text.length;
      const fewest = Math.max(part.min, Math.ceil(left / (node.most - count)));
      text += sample(part, random.int(fewest, Math.max(fewest, Math.min(part.max, left, fewest + 8))));
    }
    return text;
  }
  for (const [index, part] of node.parts.entries()) {
    const rest = node.parts.slice(index + 1);
    const left = wanted - text.length;
    const most = clamp(left - rest.reduce((sum, { min }) => sum + min, 0), part.min, part.max);
    const fewest = clamp(left - rest.reduce((sum, { max }) => sum + max, 0), part.min, most);
    text += sample(part, random.int(fewest, most));
  }
  return text;
}
