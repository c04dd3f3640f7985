import type { Place } from "../../problem/model/diagnostic.ts";
import type { Random } from "../../problem/model/hooks.ts";
import { chooseSize, type Style } from "../../problem/model/style.ts";
import { copyValue, type Value, valueKey } from "../../problem/model/value.ts";
import type { Scope, ValueType } from "../../problem/model/value-type.ts";
import { readValue } from "../../problem/spec/read-value.ts";
import { collectionSampler } from "../../problem/types/shared/sample-collection.ts";
import { type Draw, Rejection, type Sampler } from "./draw.ts";
import type { Profile } from "./profile.ts";
import {
  bigintBounds,
  bigintSampler,
  DEFAULT_ALPHABET,
  floatSampler,
  integerSampler,
  narrowOptions,
  numberBounds,
  samplePattern,
} from "./sample-scalar.ts";

function sizeSampler(
  { random, style, profile }: Draw,
  type: ValueType,
  low: number,
  high: number,
  cap: number,
): () => number {
  const top = Math.max(low, Math.min(high, cap));
  const isLength = profile.lengths.has(type);
  if (!isLength && !(type.range && style.pins.has(type.range))) {
    const ownStyle = style.sparse || (!profile.hasCollections && ["edges", "low", "high"].includes(style.values));
    if (ownStyle)
      return integerSampler(
        random,
        style.sparse ? { ...style, values: style.fill === "full" ? "high" : "magnitudes" } : style,
        type,
        low,
        top,
      );
    if (low < 0) {
      return () => {
        const negative = top <= 0 || random.bool(0.35);
        const [from, to] = negative ? [Math.max(0, -top), -low] : [0, top];
        return chooseSize(random, style, undefined, from, to) * (negative ? -1 : 1) + 0;
      };
    }
  }
  return () => chooseSize(random, style, type.range, low, top);
}

function numberSampler(draw: Draw, type: ValueType, scope: Scope, cap: number): Sampler {
  const { random, style } = draw;
  const empty = (): never => {
    throw new Rejection(`\`range: ${type.range?.source}\``, type.range?.low.place);
  };
  if (type.name === "bigint") {
    const [low, high] = bigintBounds(type, scope);
    const top = Number.isFinite(cap) && cap < high ? BigInt(Math.floor(cap)) : high;
    // A size that is a bigint starts small like any other, and goes beyond a number's reach only at full scale.
    const small = draw.profile.sizes.has(type) && style.scale < draw.profile.maxScale && style.pins.size === 0;
    return low > top
      ? empty
      : bigintSampler(random, small ? { ...style, values: "narrow", spread: style.scale } : style, type, low, top);
  }
  const [low, high] = numberBounds(type, scope);
  if (low > high) return empty;
  if (draw.profile.sizes.has(type)) return sizeSampler(draw, type, low, high, cap);
  return (type.name === "float" ? floatSampler : integerSampler)(
    random,
    style,
    type,
    low,
    Math.max(low, Math.min(high, cap)),
  );
}

function plainSampler(draw: Draw, type: ValueType, scope: Scope, room: number, cap: number): Sampler {
  const { random, style } = draw;
  const { oneOf, equals, pattern } = type;
  if (equals) return () => readValue(type, equals.evaluate(scope));
  if (oneOf) return () => copyValue(random.pick(draw.narrowed(oneOf)));
  if (type.name === "bool") return () => (style.values === "low" ? false : style.values === "high" || random.bool());
  if (type.name === "char" && pattern)
    return () => samplePattern(pattern.root, 1, random, (letters) => random.pick(draw.narrowed(letters)));
  if (type.name === "char") return () => random.pick(draw.narrowed(type.alphabet ?? DEFAULT_ALPHABET));
  if (type.name === "any") {
    return () => {
      throw new Rejection("`type: any`, which only stored cases and families can give");
    };
  }
  if (type.items || type.name === "string") return collectionSampler(draw, type, scope, room, cap);
  return numberSampler(draw, type, scope, cap);
}

/** Bounds are worked out once, here. A `where` is met by drawing again, if it reads only params that exist by now. */
function valueSampler(
  draw: Draw,
  type: ValueType,
  scope: Scope,
  room: number,
  cap = Number.POSITIVE_INFINITY,
): Sampler {
  const plain = plainSampler(draw, type, scope, room, cap);
  const { where } = type;
  const nullChance = type.nullable && !type.equals ? 0.15 : 0;
  if (!where?.names.every((name) => name in scope))
    return nullChance ? (length) => (draw.random.bool(nullChance) ? null : plain(length)) : plain;
  let loose: Sampler | undefined;
  return (length) => {
    if (nullChance && draw.random.bool(nullChance)) return null;
    let refused: Set<string> | undefined;
    for (let attempt = 0; ; attempt++) {
      // The style itself may be what the condition refuses, as when it makes all values equal.
      if (attempt === 4) loose ??= plainSampler(draw.loosened(), type, scope, room, cap);
      const value = (attempt >= 4 && attempt % 2 === 0 ? (loose as Sampler) : plain)(length);
      if (where.evaluate(scope, value)) return value;
      // When draws only repeat themselves, there are few values and all of them are refused.
      if (attempt >= 4) refused = (refused ?? new Set<string>()).add(valueKey(value));
      const isExhausted = refused !== undefined && attempt > 8 + 12 * refused.size;
      if (!draw.spend(1) || attempt >= 3000 || isExhausted || type.equals)
        throw new Rejection(`\`where: ${where.source}\``, where.place as Place);
    }
  };
}

/** The state of making one input. `work` is shared by its attempts and counts elements drawn. */
export function startDraw(random: Random, style: Style, profile: Profile, work: { left: number }): Draw {
  const choices = new Map<unknown[], unknown[]>();
  let loose: Draw | undefined;
  const draw: Draw = {
    random,
    style,
    profile,
    sampler: (type, scope, room, cap) => valueSampler(draw, type, scope, room, cap),
    narrowed<T extends Value>(options: T[]) {
      if (!choices.has(options)) choices.set(options, narrowOptions(random, style, options));
      return choices.get(options) as T[];
    },
    spend(amount) {
      work.left -= amount;
      return work.left > 0;
    },
    loosened() {
      const pins = new Map(
        [...style.pins].filter(([range]) => profile.bounds.some((bound) => bound.range === range && bound.grows)),
      );
      const values = style.values === "wide" ? "magnitudes" : "wide";
      loose ??= startDraw(
        random,
        { ...style, values, order: "random", fill: style.fill === "full" ? "most" : "any", pins },
        profile,
        work,
      );
      return loose;
    },
  };
  return draw;
}
