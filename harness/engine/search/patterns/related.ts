import type { Scope } from "../../../problem/model/constraint.ts";
import { clamp } from "../../../problem/model/constraint.ts";
import type { Value } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { describeType } from "../../../problem/types/shared/inspect.ts";
import { lengthBounds } from "../../../problem/types/shared/sample-collection.ts";
import type { Site } from "../../shrink/sites.ts";
import { anyMagnitude, numberAs, rangeOf, shifted } from "../numbers.ts";
import { positionsUpTo, rotated, sumOf } from "../rows.ts";
import type { Sketch } from "./sketch.ts";
import { awkwardPlace, inSomeOrder, nearLimit, pickIfAny } from "./sketch.ts";
import { symbolsOf } from "./symbols.ts";

/** Params that are made from others, since two unrelated ones seldom have an answer worth asking for. */

/** The same members or a part of them, perhaps in another order, perhaps with one wrong. */
function variantOf(sketch: Sketch, type: ValueType, scope: Scope, members: Value[]): Value[] {
  const { random, noise } = sketch;
  const [one, other] = [awkwardPlace(sketch, members.length), awkwardPlace(sketch, members.length)];
  const [start, end] = [Math.min(one, other), Math.max(one, other) + 1];
  const filler = (): Value[] => {
    const member = type.definition.collection?.memberType(type) as ValueType;
    const { bounds, valueAt } = symbolsOf(sketch, member, scope);
    const amount = random.int(...bounds);
    return noise.list(Math.min(nearLimit(sketch), members.length), () => valueAt(amount));
  };
  const parts = [
    () => members,
    () => members,
    () => members,
    () => members.slice(start, end),
    () => members.slice(start),
    () => members.toSpliced(start, end - start),
    () => members.filter((_, at) => at === one || at === other),
    () => members.filter(() => noise.bool()),
    () => rotated(members, one),
    () => [...filler(), ...members].slice(0, members.length),
    () => [...members, ...filler()].slice(-members.length),
  ];
  const part = random.pick(parts)().slice(0, lengthBounds(type, scope)[1]);
  return random.bool(0.7) ? part : inSomeOrder(sketch, part);
}

function withOneWrong(sketch: Sketch, entries: Value[]): Value[] {
  const { random } = sketch;
  const places = positionsUpTo(entries.length).filter((at) => entries[at] !== null);
  const [at = 0, other = 0] = random.list(2, () => places[awkwardPlace(sketch, places.length)]);
  const [own = null, theirs = null] = [entries[at], entries[other]];
  const edits = [
    () => entries,
    () => entries.with(at, theirs),
    () => entries.with(at, theirs).with(other, own),
    () => entries.with(at, typeof own === "string" ? (entries.find((entry) => entry !== own) ?? own) : shifted(own, 1)),
  ];
  return places.length > 0 ? random.pick(edits)() : entries;
}

/** Undefined if the two types have nothing in common. */
export function relatedTo(
  sketch: Sketch,
  type: ValueType,
  scope: Scope,
  source: Pick<Site, "type" | "value">,
): Value | undefined {
  const { random, noise } = sketch;
  const [traits, theirs] = [type.definition.collection, source.type.definition.collection];
  if (!traits || !theirs || source.value === null) return undefined;
  const [own, members] = [describeType(type), theirs.members(source.value)];
  if (own === describeType(source.type)) {
    if (traits.deepen) return withOneWrong(sketch, source.value as Value[]);
    return traits.join?.(withOneWrong(sketch, variantOf(sketch, type, scope, members)));
  }
  if (!source.type.items || own !== describeType(source.type.items) || members.length === 0) return undefined;
  const longest = Math.min(sketch.size, lengthBounds(type, scope)[1]);
  const one = members[awkwardPlace(sketch, members.length)] as Value;
  if (random.bool(0.4) || !traits.join) return one;
  const strung: Value[] = [];
  for (
    let next = traits.members(one);
    next.length > 0 && strung.length + next.length <= longest;
    next = traits.members(noise.pick(members))
  )
    for (const member of next) strung.push(member);
  return traits.join(withOneWrong(sketch, strung));
}

/** An end of its range, the limit, a landmark, or a member of the row or a sum of some. */
export function loneNumber(sketch: Sketch, type: ValueType, scope: Scope, row: number[]): Value {
  const { random, landmarks } = sketch;
  const [low, high] = rangeOf({ scope }, type);
  const [one, other] = [awkwardPlace(sketch, row.length), awkwardPlace(sketch, row.length)];
  const [member, partner] = [row[one] ?? low, row[other] ?? high];
  const landmark = pickIfAny(random, landmarks);
  const [near, share, small] = [nearLimit(sketch), random(), low + anyMagnitude(random, 1, high - low) - 1];
  const bounded = [
    low,
    low + 1,
    high,
    high,
    high - 1,
    (low + high) / 2,
    low + share * (high - low),
    small,
    small,
    near,
    near,
    high - near,
  ];
  const sum = sumOf(row.slice(Math.min(one, other), Math.max(one, other) + 1));
  const derived = [member, member, member + 1, member + partner, sum, member * near];
  const [usual, fromRow, choice] = [random.pick(bounded), random.pick(derived), random()];
  const isCount = type.range?.high.source.includes("length");
  const amount =
    choice < 0.5 && landmark !== undefined && !isCount ? landmark : choice > 0.65 && !isCount ? fromRow : usual;
  return numberAs(type, clamp(amount, low, high));
}
