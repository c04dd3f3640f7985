import { clamp } from "../../problem/model/constraint.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { describeType, lengthOf } from "../../problem/types/shared/inspect.ts";
import type { Site } from "../shrink/sites.ts";
import { withValues } from "../shrink/sites.ts";
import { freshSampler } from "./fresh.ts";
import { anyMagnitude, rangeOf, shifted, withNumbers } from "./numbers.ts";
import { withPositions } from "./rearrange.ts";
import { unlessRefused } from "./refusal.ts";
import { positionsUpTo, rotated, sortedPositions } from "./rows.ts";
import type { Subject } from "./subject.ts";
import { pickCollection, pickSite } from "./subject.ts";

/** Small edits. Each gives undefined where the input has nothing of its kind. */
export type Mutation = (subject: Subject) => Input | undefined;

/** A new value of the type, about as large as `scale`. */
function freshValue({ problem, random, scope }: Subject, type: ValueType, scale = 4): Value | undefined {
  return unlessRefused(() => freshSampler(problem, random, type, scope, scale)());
}

const nudge: Mutation = (subject) => {
  const { random, numbers, input } = subject;
  const site = pickSite(random, numbers);
  if (!site) return undefined;
  const [own, a, b] = [site, random.pick(numbers), random.pick(numbers)].map(({ value }) => Number(value)) as [
    number,
    number,
    number,
  ];
  const [low, high] = rangeOf(subject, site.type);
  const options = [
    own + 1,
    own - 1,
    own + random.int(-5, 5),
    a,
    a + 1,
    a - 1,
    a + b,
    a - b,
    -own,
    2 * own,
    own / 2,
    0,
    low,
    high,
  ];
  return withNumbers(input, [[site, clamp(random.pick(options), low, high)]]);
};

const redraw: Mutation = (subject) => {
  const site = pickSite(subject.random, subject.sites);
  const value = site && freshValue(subject, site.type, Math.max(4, 2 * lengthOf(site.type, site.value)));
  return site && value !== undefined ? withValues(subject.input, [[site.path, value]]) : undefined;
};

/** One value takes another's place, which makes the repeats that chance seldom does. */
const copyOver: Mutation = ({ random, sites, input }) => {
  const site = pickSite(random, sites);
  const alike = sites.filter(({ type }) => site && describeType(type) === describeType(site.type));
  return site && withValues(input, [[site.path, random.pick(alike).value]]);
};

const reorder: Mutation = (subject) => {
  const { random } = subject;
  const collection = pickCollection(subject, ({ members }) => members.length > 0);
  if (!collection) return undefined;
  const all = positionsUpTo(collection.members.length);
  const start = random.pick(all);
  const end = Math.min(all.length, start + anyMagnitude(random, 1, all.length));
  const [chunk, rest] = [all.slice(start, end), all.toSpliced(start, end - start)];
  const arrangements = [
    () => rest,
    () => all.toSpliced(random.int(0, all.length), 0, ...chunk),
    () => all.toSpliced(end, 0, ...chunk),
    () => rest.toSpliced(random.int(0, rest.length), 0, ...chunk),
    () => rest.toSpliced(start, 0, ...chunk.toReversed()),
    () => [...all, ...all.toReversed().slice(random.int(0, 1))],
    () => rotated(all, start),
    () => sortedPositions(collection.members),
  ];
  return withPositions(subject, collection, random.pick(arrangements)());
};

/** A member is changed or added. It comes from the same collection of a sibling, such as another word, or is new. */
const putMember: Mutation = (subject) => {
  const { random, collections } = subject;
  const collection = pickCollection(subject, ({ members }) => members.length > 0);
  if (!collection) return undefined;
  const { type, members } = collection;
  const known = random.pick(collections.filter((other) => other.type === type && other.members.length > 0)).members;
  const memberType = type?.pattern ? undefined : type?.definition.collection?.memberType(type);
  const member =
    memberType && random.bool() ? freshValue(subject, memberType) : shifted(random.pick(known), random.int(-1, 1));
  const [all, at] = [positionsUpTo(members.length), random.int(0, members.length - 1)];
  const positions = random.bool() ? all : all.toSpliced(at, 0, at);
  return withPositions(subject, collection, positions, (own, index) => (index === at ? (member ?? own) : own));
};

/**
 * For a class problem. The constructor's numbers become 2 or 3, and each call's first argument keeps to a few more values
 * than that, so that a structure with a capacity is always full.
 */
const smallCapacity: Mutation = (subject) => {
  const { random, numbers, input } = subject;
  const room = random.int(2, 3);
  const amountOf = ({ path, type }: Site): number => {
    const [low, high] = rangeOf(subject, type);
    return clamp(path[1] === 0 ? room : Math.max(0, low) + random.int(0, path[2] === 1 ? room + 1 : 50), low, high);
  };
  return withNumbers(
    input,
    numbers.map((site) => [site, amountOf(site)]),
  );
};

/** Drops the start of a long collection, so that its length is no longer the same as another's. */
export const shorten: Mutation = (subject) => {
  const collection = pickSite(subject.random, subject.collections);
  const cut = anyMagnitude(subject.random, 1, (collection?.members.length ?? 0) / 8);
  return collection && withPositions(subject, collection, positionsUpTo(collection.members.length).slice(cut));
};

/** Keeps a few members only, so that what is done next is not lost among the others. */
export const trim: Mutation = (subject) => {
  const { random } = subject;
  if (subject.problem.task.kind === "class") return smallCapacity(subject);
  const collection = pickCollection(subject, ({ type, members }) => type && members.length > 3);
  if (!collection) return undefined;
  const kept = random.distinct(random.pick([2, 2, 3, 3, 4]), 0, collection.members.length - 1);
  return withPositions(
    subject,
    collection,
    kept.sort((a, b) => a - b),
  );
};

export const SMALL_MUTATIONS: Mutation[] = [nudge, nudge, redraw, copyOver, reorder, reorder, putMember, putMember];
