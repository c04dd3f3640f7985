import { clamp } from "../../problem/model/constraint.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { CollectionTraits, ValueType } from "../../problem/model/value-type.ts";
import { describeType, isCollection, isInteger, isSequence } from "../../problem/types/shared/inspect.ts";
import { alphabetOf } from "../../problem/types/shared/letters.ts";
import type { SitePath } from "../shrink/sites.ts";
import { withValues } from "../shrink/sites.ts";
import type { CollisionFinder } from "./collisions.ts";
import { numberAs, rangeOf } from "./numbers.ts";
import { positionsUpTo } from "./rows.ts";
import type { Collection, Subject } from "./subject.ts";
import { pickSite } from "./subject.ts";

/** Puts two rows that a hash may confuse where a solution will compare them. */

/** The longest stretch of its alphabet or range whose members follow one another, as a hash sees them. */
function consecutiveMembers(subject: Subject, type: ValueType): Value[] {
  if (type.items) {
    const [low, high] = isInteger(type.items) ? rangeOf(subject, type.items) : [0, -1];
    const count = Math.min(100, high - low + 1);
    return positionsUpTo(count).map((at) => numberAs(type.items as ValueType, clamp(0, low, high - count + 1) + at));
  }
  const runs: string[][] = [];
  const codeOf = (letter = ""): number => letter.codePointAt(0) ?? -2;
  for (const letter of alphabetOf(type, "").toSorted()) {
    if (codeOf(letter) !== codeOf(runs.at(-1)?.at(-1)) + 1) runs.push([]);
    runs.at(-1)?.push(letter);
  }
  // A solution may drop or fold all but the small letters.
  const small = runs.flat().filter((letter) => /[a-z]/.test(letter));
  return small.length === 26 && subject.random.bool(0.7)
    ? small
    : runs.reduce((a, b) => (b.length >= a.length ? b : a), []);
}

export function plantCollision(subject: Subject, find: CollisionFinder): Input | undefined {
  const { random, input, collections } = subject;
  const rows = collections.filter(({ type }) => type && isSequence(type) && !(type.items && isCollection(type.items)));
  const first = pickSite(random, rows);
  const type = first?.type;
  if (!first || !type) return undefined;
  const alike = rows.filter((row) => row !== first && describeType(row.type as ValueType) === describeType(type));
  const second = alike.length > 0 && random.bool(0.9) ? random.pick(alike) : undefined;
  const members = consecutiveMembers(subject, type);
  const longest = second ? Math.min(first.longest, second.longest) : first.longest >> 1;
  const isMirrored = !second && random.bool(0.6);
  const pair = members.length > 1 ? find(random, members.length - 1, longest, isMirrored) : undefined;
  const spare = members.length - 1 - (pair?.flat().reduce((a, b) => Math.max(a, b), 0) ?? 0);
  if (!pair || spare < 0) return undefined;
  const offset = random.pick([0, 0, spare, random.int(0, spare)]);
  const [one, other] = random.shuffle(pair).map((row) => row.map((at) => members[at + offset] as Value)) as [
    Value[],
    Value[],
  ];
  const { join } = type.definition.collection as Required<CollectionTraits<ValueType>>;
  const some = ({ members: own }: Collection): Value[] => (random.bool(0.7) ? [] : own.slice(0, random.int(1, 3)));
  if (!second)
    return withValues(input, [[first.path, join([...one, ...some(first), ...(isMirrored ? other.reverse() : other)])]]);
  // One method stores the first row, and every other method asks for the row that collides with it.
  if (second.type !== type && random.bool(0.4))
    return withValues(
      input,
      [first, ...alike].map((row) => [row.path, join(row.type === type ? one : other)]),
    );
  const lead = some(first);
  // Their equals change with them, so that a word that was stored is still the one that is asked for.
  const everywhere = (row: Collection, value: Value): [SitePath, Value][] =>
    [
      row,
      ...(random.bool() ? alike.filter((peer) => peer !== second && String(peer.members) === String(row.members)) : []),
    ].map(({ path }) => [path, value]);
  return withValues(input, [
    ...everywhere(first, join([...lead, ...one])),
    ...everywhere(second, join([...some(second), ...lead, ...other])),
  ]);
}
