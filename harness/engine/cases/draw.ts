import type { Scope } from "../../problem/model/constraint.ts";
import { Rejection } from "../../problem/model/constraint.ts";
import type { Place } from "../../problem/model/diagnostic.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Style } from "../../problem/model/style.ts";
import { copyValue, type Value, valueKey } from "../../problem/model/value.ts";
import type { Draw, Sampler, ValueType } from "../../problem/model/value-type.ts";
import { readValue } from "../../problem/types/shared/read.ts";
import type { Profile } from "./profile.ts";

/** The options that the style draws from, such as a few letters of an alphabet. */
function narrowOptions<T>(random: Random, style: Style, options: T[]): T[] {
  if (style.values === "low") return options.slice(0, 1);
  if (style.values === "high") return options.slice(-1);
  if (style.values === "edges") return [...options.slice(0, 1), ...options.slice(-1)];
  if (style.values !== "narrow") return options;
  return (style.anchor === "positive" ? options : random.shuffle(options)).slice(0, style.spread + 1);
}

function plainSampler(draw: Draw, type: ValueType, scope: Scope, room: number, cap: number): Sampler {
  const { oneOf, equals } = type;
  if (equals) return () => readValue(type, equals.evaluate(scope));
  if (oneOf) return () => copyValue(draw.random.pick(draw.narrowed(oneOf)));
  return type.definition.sampler(type, draw, scope, room, cap);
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
    sizes: profile,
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
