import { clamp } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { valueAt } from "../../problem/model/value.ts";
import { withValues } from "../shrink/sites.ts";
import type { Mutation } from "./mutate.ts";
import { anyMagnitude, rangeOf, shifted, withNumbers } from "./numbers.ts";
import { withPositions } from "./rearrange.ts";
import { positionsUpTo, rotated } from "./rows.ts";
import type { Subject } from "./subject.ts";
import { pickCollection } from "./subject.ts";

/** Small edits for a long input, at the places that a solution is least likely to look at. */

function farPlace(random: Random, length: number, limit: number): number {
  const near = limit + random.int(-1, 1);
  const places = [0, length - 1, length - 1, length - 2, length >> 1, near, length - 1 - near];
  return clamp(random.bool(0.4) ? random.int(0, length - 1) : random.pick(places), 0, length - 1);
}

/** Edits the entries of a collection as they are written, and not its members, so that a tree keeps its shape. */
function rewriting(
  edit: (entries: Value[], places: [number, number], subject: Subject) => Value[],
  limit: number,
): Mutation {
  return (subject) => {
    const { random, input } = subject;
    const collection = pickCollection(subject, ({ members }) => members.length > 1);
    if (!collection) return undefined;
    const value = valueAt(input, collection.path);
    const entries = typeof value === "string" ? collection.members : value;
    if (!Array.isArray(entries)) return undefined;
    const filled = positionsUpTo(entries.length).filter((at) => entries[at] !== null && (collection.type || at > 0));
    const place = (): number => filled[farPlace(random, filled.length, limit)] as number;
    const edited = edit(entries, [place(), place()], subject);
    return withValues(input, [[collection.path, typeof value === "string" ? edited.join("") : edited]]);
  };
}

/** A lone number, such as a count or a target, goes anywhere in its range. */
function moveLoneNumber(subject: Subject, limit: number): Input | undefined {
  const { random, lone } = subject;
  if (lone.length === 0) return undefined;
  const site = random.pick(lone);
  const [low, high] = rangeOf(subject, site.type);
  const [own, distance] = [Number(site.value), anyMagnitude(random, 1, high - low)];
  const amounts = [
    low,
    high,
    low + distance,
    high - distance,
    own + 1,
    own - 1,
    own + distance,
    own - distance,
    limit + random.int(0, 2),
  ];
  return withNumbers(subject.input, [[site, clamp(random.pick(amounts), low, high)]]);
}

export function farEdits(limit: number): Mutation[] {
  const entryAt = (entries: Value[], at: number): Value => entries[at] ?? null;
  return [
    rewriting((entries, [at, other]) => entries.with(at, entryAt(entries, other)), limit),
    rewriting(
      (entries, [at, other]) => entries.with(at, entryAt(entries, other)).with(other, entryAt(entries, at)),
      limit,
    ),
    rewriting(
      (entries, [at], { random }) => entries.with(at, shifted(entryAt(entries, at), random.pick([-2, -1, 1, 2]))),
      limit,
    ),
    rewriting((entries, [at, other]) => entries.toSpliced(at, 1).toSpliced(other, 0, entryAt(entries, at)), limit),
    (subject) => {
      const { random } = subject;
      const collection = pickCollection(subject, ({ type, members }) => type && members.length > 1);
      const all = positionsUpTo(collection?.members.length ?? 0);
      const at = farPlace(random, Math.max(1, all.length), limit);
      const orders = [
        () => all.reverse(),
        () => rotated(all, at),
        () => all.toSpliced(at, 1),
        () => all.toSpliced(at, 0, at),
      ];
      return collection && withPositions(subject, collection, random.pick(orders)());
    },
    (subject) => moveLoneNumber(subject, limit),
  ];
}
