import { clamp, type Scope } from "../../model/constraint.ts";
import type { Random } from "../../model/hooks.ts";
import { chooseSize, pinned, type Style } from "../../model/style.ts";
import type { Value } from "../../model/value.ts";
import type { Draw, Sampler, ValueType } from "../../model/value-type.ts";
import { edgeValues, emptyRangeSampler, numberBounds, windowOf } from "./numbers.ts";

function styledSampler(random: Random, style: Style, type: ValueType, low: number, high: number): Sampler {
  const pin = type.range && style.pins.get(type.range);
  if (pin) return () => pinned(pin, low, high);
  if (style.values === "edges") {
    const edges = edgeValues(low, high);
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

/** For a param that sets how much work a case is. */
function sizeSampler({ random, style, sizes }: Draw, type: ValueType, low: number, top: number): Sampler {
  if (!sizes.lengths.has(type) && !(type.range && style.pins.has(type.range))) {
    if (style.sparse)
      return styledSampler(random, { ...style, values: style.fill === "full" ? "high" : "magnitudes" }, type, low, top);
    if (!sizes.hasCollections && ["edges", "low", "high"].includes(style.values))
      return styledSampler(random, style, type, low, top);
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

export function integerSampler(type: ValueType, draw: Draw, [low, high]: [number, number], cap: number): Sampler {
  if (low > high) return emptyRangeSampler(type);
  const top = Math.max(low, Math.min(high, cap));
  return draw.sizes.sizes.has(type)
    ? sizeSampler(draw, type, low, top)
    : styledSampler(draw.random, draw.style, type, low, top);
}

/** Different integers without drawing again, or undefined for a type that is more than a range of them. */
export function distinctIntegers(
  { random, style }: Draw,
  type: ValueType,
  scope: Scope,
  count: number,
): Value[] | undefined {
  const limits = type.definition.number?.limits;
  if (!limits || type.oneOf || type.where || type.equals || type.nullable) return undefined;
  const [low, high] = numberBounds(type, scope, limits);
  const pin = type.range && style.pins.get(type.range);
  const values = pin ? (pin.endsWith("low") ? "low" : "high") : style.values;
  const room = count + (values === "narrow" ? random.int(0, count) : 0);
  const [from, to] = windowOf({ ...style, values }, low, high, room);
  const drawn = count === 0 ? [] : random.distinct(Math.min(count, Math.max(0, to - from + 1)), from, to);
  const edges = values === "edges" ? random.shuffle(edgeValues(low, high)).slice(0, count) : [];
  return edges.length === 0 ? drawn : random.shuffle([...new Set([...edges, ...drawn])].slice(0, count));
}
