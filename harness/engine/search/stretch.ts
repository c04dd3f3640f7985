import { clamp } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { valueAt } from "../../problem/model/value.ts";
import type { CollectionTraits, ValueType } from "../../problem/model/value-type.ts";
import { isInteger } from "../../problem/types/shared/inspect.ts";
import { withValues } from "../shrink/sites.ts";
import { anyMagnitude, numberAs, rangeOf, shifted } from "./numbers.ts";
import { affordableLength, withPositions } from "./rearrange.ts";
import { positionsUpTo, sortedPositions } from "./rows.ts";
import type { Collection, Subject } from "./subject.ts";
import { pickCollection } from "./subject.ts";

/** Edits that make a small input long, and keep what was interesting about it at one end or both. */

/** Where counters and buffers of the usual sizes give out. */
const ROUND_LENGTHS = [32, 64, 100, 128, 256, 500, 1000, 1024, 4096, 10_000, 32_768, 65_536];

/** A length up to `most`. It is usually a round one, or just past that. */
export function lengthWithin(random: Random, most: number): number {
  const round = ROUND_LENGTHS.filter((length) => length < most);
  if (round.length === 0 || random.bool(0.4)) return random.bool(0.3) ? most : anyMagnitude(random, 4, most);
  return Math.min(most, random.pick(round) + random.pick([0, 1, 1, 2, 5]));
}

/** Gives the run one value, near 0 or extreme, and makes the other members extreme, so that they still affect the answer. */
function contrasting(subject: Subject, items: ValueType): (amount: number, isInRun: boolean) => Value {
  const { random } = subject;
  const [low, high] = rangeOf(subject, items);
  const run = clamp(random.pick([-1, 1, -1, 1, 0, low, high]), low, high);
  const around = random.pick([high, high, low, undefined]);
  return (amount, isInRun) => numberAs(items, isInRun ? run : (around ?? (amount > (low + high) / 2 ? high : low)));
}

/** Repeats a member, or a few, until the run or the whole has `wanted` members. Numbers may rise or fall along it. */
function stretch(subject: Subject, room: number, wanted?: number): Input | undefined {
  const { random } = subject;
  const collection = pickCollection(
    subject,
    ({ members, longest }) => members.length > 0 && longest >= (wanted ?? members.length + 3),
  );
  if (!collection) return undefined;
  const { members, type } = collection;
  const spare = affordableLength(subject, collection, room) - members.length;
  const run = wanted ?? lengthWithin(random, spare);
  const items = type?.sorted || type?.distinct ? undefined : type?.items;
  const contrast = items?.definition.number && random.bool(0.4) ? contrasting(subject, items) : undefined;
  // A contrast needs something on either side of the run.
  const margin = contrast && random.bool(0.7) ? 1 : 0;
  const added = Math.min(spare, random.bool(0.7) ? run + 2 * margin - random.int(0, 1) : run - members.length);
  if (added < 1 || added + members.length < (wanted ?? 0)) return undefined;
  const period = Math.min(members.length, random.pick([1, 1, 1, 1, 2, 3, members.length]));
  // Calls at either end have nothing before them to damage, or nothing after them to show it.
  const ends = type ? [0, members.length - period] : [];
  const start = random.pick([
    ...ends,
    ...random.list(5, () => random.int(type ? 0 : (members.length - period) >> 2, members.length - period)),
  ]);
  const end = start + period;
  const positions = positionsUpTo(members.length + added).map((at) =>
    at < end ? at : at < end + added ? start + ((at - start) % period) : at - added,
  );
  // What a long run has damaged shows only if the structure is used again afterwards.
  if (!type && positions.length + 2 * members.length <= collection.longest)
    positions.push(...random.shuffle(positionsUpTo(members.length)), ...random.shuffle(positionsUpTo(members.length)));
  const step =
    type?.sorted && type.distinct
      ? 1
      : random.pick(type?.distinct ? [1, -1, 2] : [0, 0, 0, 0, ...(type ? [] : [0, 0, 0, 0]), 1, -1]);
  const laps = Math.ceil(added / period);
  // What follows the run moves along with it, or the run starts so far back that it ends where it stood.
  const ways = [(lap: number) => lap, (lap: number) => lap - laps];
  const distance = random.pick(ways);
  const keepsRest = !type?.sorted && random.bool();
  const change = (member: Value, at: number): Value => {
    const isInRun = at >= start + margin && at < end + added - margin;
    if (contrast && typeof member === "number") return contrast(member, isInRun);
    if (step === 0 || (keepsRest && !isInRun)) return member;
    return shifted(member, step * distance(clamp(Math.floor((at - start) / period), 0, laps)));
  };
  return withPositions(subject, collection, positions, change);
}

/**
 * One number becomes a run of consecutive ones, and those above it make room. So every comparison between the others
 * stays as it was, and so does a tree's shape: what was a near miss still is one, but far apart.
 */
function spread(subject: Subject, room: number, wanted?: number): Input | undefined {
  const { random, input } = subject;
  const holdsNumbers = ({ type, members }: Collection): boolean =>
    !!type?.items && isInteger(type.items) && typeof members[0] === "number";
  const collection = pickCollection(subject, holdsNumbers);
  if (!collection?.type?.items) return undefined;
  const { type, path } = collection;
  const members = collection.members as number[];
  const spare = affordableLength(subject, collection, room) - members.length;
  const added = wanted ?? lengthWithin(random, spare);
  if (added < 1 || added > spare) return undefined;
  const at = random.int(0, members.length - 1);
  const own = members[at] as number;
  const { deepen } = type.definition.collection as CollectionTraits<ValueType>;
  const isFalling = !deepen && !type.sorted && random.bool(0.3);
  const lowering = Math.max(0, Math.max(...members) + added - rangeOf(subject, collection.type.items)[1]);
  const run = positionsUpTo(added + 1).map((step) => own + (isFalling ? added - step : step));
  const moved = members.map((member, index) =>
    member > own || (member === own && index > at) ? member + added : member,
  );
  const row = [...moved.slice(0, at), ...run, ...moved.slice(at + 1)].map((member) => member - lowering);
  if (deepen) return withValues(input, [[path, deepen(valueAt(input, path) ?? null, at, added, row, random)]]);
  const positions = row.map((_, index) => (index <= at ? index : Math.max(at, index - added)));
  return withPositions(subject, collection, positions, (_, index) => row[index] ?? null);
}

/** Every `stride`th member stands apart from the rest, which misleads whatever samples them or works in blocks. */
export function stripe(subject: Subject, stride: number): Input | undefined {
  const { random } = subject;
  const collection = pickCollection(subject, ({ type, members }) => type && members.length > 2 * stride);
  if (!collection) return undefined;
  const all = positionsUpTo(collection.members.length);
  const ranked = sortedPositions(collection.members);
  if (random.bool()) ranked.reverse();
  const offset = random.pick([0, 0, stride - 1]);
  const apart = ranked.splice(0, all.filter((at) => at % stride === offset).length);
  const rest = random.shuffle(ranked);
  return withPositions(
    subject,
    collection,
    all.map((at) => (at % stride === offset ? apart : rest).pop() ?? 0),
  );
}

/** A run that opens and a run that closes, as in deep brackets or a wide palindrome. */
function nest(subject: Subject, room: number, wanted?: number): Input | undefined {
  const { random } = subject;
  const collection = pickCollection(
    subject,
    ({ members, longest }) => members.length > 1 && longest > members.length + 3,
  );
  if (!collection) return undefined;
  const { length } = collection.members;
  const spare = (affordableLength(subject, collection, room) - length) >> 1;
  const depth = wanted ?? lengthWithin(random, spare);
  if (depth < 1 || depth > spare) return undefined;
  const first = random.pick([0, random.int(0, length - 2)]);
  const last = random.pick([first + 1, length - 1, random.int(first + 1, length - 1)]);
  const positions = positionsUpTo(length).flatMap((at) =>
    at === first || at === last ? new Array<number>(depth + 1).fill(at) : at,
  );
  return withPositions(subject, collection, positions);
}

/** Every member becomes a run, or a slope towards the next, so that all the parts keep their proportions. */
function inflate(subject: Subject, room: number, wanted?: number): Input | undefined {
  const { random } = subject;
  const collection = pickCollection(subject, ({ members }) => members.length > 1);
  if (!collection) return undefined;
  const { members, type } = collection;
  const most = affordableLength(subject, collection, room);
  const times = Math.min(
    Math.floor(most / members.length),
    Math.ceil((wanted ?? lengthWithin(random, most)) / random.int(1, members.length)),
  );
  const isSloped = type?.distinct || random.bool(0.3);
  const positions = positionsUpTo(times * members.length).map((at) => Math.floor(at / times));
  const sloped = (member: Value, at: number): Value => {
    const next = members[Math.floor(at / times) + 1];
    if (!isSloped || typeof member !== "number" || !Number.isInteger(member)) return member;
    return member * times + (typeof next === "number" ? Math.round(next - member) : 1) * (at % times);
  };
  return times > 1 ? withPositions(subject, collection, positions, sloped) : undefined;
}

/** One of the ways to make an input long. */
export function lengthenAnyhow(subject: Subject, room: number, wanted?: number): Input | undefined {
  const { random, collections } = subject;
  const keepsOrder = collections.some(
    ({ type }) => type?.distinct || type?.sorted || type?.definition.collection?.deepen,
  );
  const spreads = random.bool(keepsOrder ? 0.6 : 0.2) ? spread(subject, room, wanted) : undefined;
  return spreads ?? (random.bool(0.75) ? stretch : random.pick([nest, inflate]))(subject, room, wanted);
}
