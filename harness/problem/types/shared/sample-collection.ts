import { boundsOf, Rejection, type Scope } from "../../model/constraint.ts";
import { MAX_CASE_ELEMENTS } from "../../model/size-limits.ts";
import { chooseSize } from "../../model/style.ts";
import { compareValues, copyValue, type Value, valueKey } from "../../model/value.ts";
import type { CollectionTraits, Draw, Sampler, ValueType } from "../../model/value-type.ts";
import { exactLength, isCollection } from "./inspect.ts";
import { samplePattern } from "./letters.ts";
import { distinctIntegers } from "./sample-integer.ts";

/** How long an unbounded collection gets. */
export const DEFAULT_MAX_LENGTH = 100;

export function longestAllowed({ length }: ValueType, scope: Scope): number {
  return length ? Math.max(0, boundsOf(length, scope)[1]) : Number.POSITIVE_INFINITY;
}

/** The lengths within which collections of this type are made. */
export function lengthBounds(type: ValueType, scope: Scope): [number, number] {
  const [low, high] = type.length
    ? boundsOf(type.length, scope)
    : [0, type.totalLength ? boundsOf(type.totalLength, scope)[1] : DEFAULT_MAX_LENGTH];
  const { min = 0, max = Number.POSITIVE_INFINITY } = type.pattern?.root ?? {};
  return [Math.max(0, low, min), Math.min(type.length ? high : Math.max(high, min), max)];
}

function fewestElements(type: ValueType | undefined, scope: Scope): number {
  return type && isCollection(type) ? Math.max(1, lengthBounds(type, scope)[0] * fewestElements(type.items, scope)) : 1;
}

/** May come back short, when there are no more different values to be had. */
function distinctItems(draw: Draw, count: number, samplers: [Sampler, Sampler]): Value[] {
  const found = new Map<string, Value>();
  for (let misses = 0; found.size < count && misses < 200 && (misses === 0 || draw.spend(1)); ) {
    const item = samplers[misses < 2 ? 0 : 1]();
    const key = valueKey(item);
    misses = found.has(key) ? misses + 1 : 0;
    found.set(key, item);
  }
  return [...found.values()];
}

function runsOf({ random }: Draw, length: number, next: Sampler): Value[] {
  const isLong = random.shuffle([true, ...random.list(random.int(1, 4), () => random.bool(0.3))]).slice(0, length);
  const longCount = isLong.filter(Boolean).length;
  const each = Math.ceil((length - isLong.length + longCount) / longCount);
  return isLong
    .flatMap((long) => {
      const item = next();
      return random.list(long ? each : 1, () => copyValue(item));
    })
    .slice(0, length);
}

/** Lengths for the items that add up to within `totalLength`. */
function shareLengths({ random, style }: Draw, type: ValueType, scope: Scope, count: number, room: number): number[] {
  const items = type.items as ValueType;
  const [least, most] = boundsOf(type.totalLength as NonNullable<ValueType["totalLength"]>, scope);
  const [low, declaredHigh] = lengthBounds(items, scope);
  const high = items.length ? declaredHigh : most;
  const pin = type.totalLength && style.pins.get(type.totalLength);
  const even = random.bool() && !(items.length && style.pins.has(items.length));
  const total = Math.min(most, Math.max(room, least));
  let spare = total - low * count;
  const lengths = random.list(count, (index) => {
    const share = even ? Math.floor((2 * spare) / (count - index + 1)) : spare;
    const extra = Math.max(0, Math.min(share, chooseSize(random, style, items.length, low, Math.max(low, high)) - low));
    spare -= extra;
    return pin?.endsWith("low") ? low : low + extra;
  });
  let missing = (pin?.endsWith("high") ? total : least) - lengths.reduce((sum, length) => sum + length, 0);
  return random.shuffle(
    lengths.map((length) => {
      const extra = Math.max(0, Math.min(missing, high - length));
      missing -= extra;
      return length + extra;
    }),
  );
}

export function chooseLength(draw: Draw, type: ValueType, scope: Scope, room: number, cap: number): () => number {
  const { random, style } = draw;
  const [low, declared] = lengthBounds(type, scope);
  const each = fewestElements(type.items, scope);
  const itemLength = type.items && isCollection(type.items) ? lengthBounds(type.items, scope) : [0, 0];
  const [totalLow, totalHigh] = type.totalLength ? boundsOf(type.totalLength, scope) : [0, Number.POSITIVE_INFINITY];
  const fewest = Math.max(
    low,
    totalLow > 0 ? Math.ceil(totalLow / Math.max(1, type.items?.length ? (itemLength[1] as number) : totalHigh)) : 0,
  );
  const most = Math.min(declared, Math.floor(totalHigh / (itemLength[0] as number)) || (itemLength[0] ? 0 : declared));
  const isPinned = type.length !== undefined && style.pins.has(type.length);
  const affordable = Math.max(fewest, Math.min(most, cap, Math.floor((isPinned ? Math.max(room, most) : room) / each)));
  // Where both cannot be at their largest, some cases get many short items and some a few long ones.
  const crowded = affordable * Math.min(itemLength[1] as number, style.scale) > Math.min(room, totalHigh);
  return () => {
    if (fewest > most) throw new Rejection(`\`length: ${type.length?.source}\``, type.length?.low.place);
    if (fewest * each > Math.min(MAX_CASE_ELEMENTS, 4 * room) && fewest * each > draw.sizes.maxScale * 4)
      throw new Rejection("the limit on the size of a case");
    if (fewest === affordable) return fewest;
    const length = chooseSize(random, style, type.length, fewest, affordable);
    return crowded && !isPinned && random.bool()
      ? Math.max(fewest, Math.min(length, 1), length >> random.int(1, length.toString(2).length))
      : length;
  };
}

export function collectionSampler(type: ValueType, draw: Draw, scope: Scope, room: number, cap: number): Sampler {
  const { random, style } = draw;
  const nextLength = chooseLength(draw, type, scope, room, cap);
  const { memberType, join, arrange } = type.definition.collection as CollectionTraits<ValueType>;
  const itemType = memberType(type);
  const holdsScalars = !isCollection(itemType);
  const scalars = holdsScalars ? draw.sampler(itemType, scope, 1) : undefined;
  // Sorting every pair of a list of pairs would make them all alike, and the order is meant for the outer list.
  const isTuple = exactLength(type)?.names.length === 0 && lengthBounds(type, scope)[0] <= 3;

  const makeItems = (length: number): Value[] => {
    const itemRoom = Math.max(1, Math.floor(room / Math.max(1, length)));
    const next = scalars ?? draw.sampler(itemType, scope, type.totalLength ? room : itemRoom);
    if (type.distinct)
      return (
        distinctIntegers(draw, itemType, scope, length) ??
        distinctItems(draw, length, [next, draw.loosened().sampler(itemType, scope, itemRoom)])
      );
    if (type.totalLength) return shareLengths(draw, type, scope, length, room).map((itemLength) => next(itemLength));
    if (style.order === "runs" && holdsScalars && !isTuple) return runsOf(draw, length, next);
    if (style.order !== "equal" || isTuple || length === 0) return random.list(length, () => next());
    const item = next();
    return random.list(length, () => copyValue(item));
  };

  return (length = nextLength()) => {
    draw.spend(length);
    if (type.pattern) return samplePattern(type.pattern.root, length, draw);
    const items = makeItems(length);
    const order = type.sorted ? "sorted" : isTuple ? "random" : style.order;
    if (order === "sorted" || order === "reversed") items.sort(compareValues);
    if (order === "reversed") items.reverse();
    return arrange?.(items, draw) ?? join?.(items) ?? items;
  };
}
