import { clamp } from "../../problem/model/constraint.ts";
import type { Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import type { Mutation } from "./mutate.ts";
import { numberAs, rangeOf, withNumbers } from "./numbers.ts";
import { affordableLength, withPositions } from "./rearrange.ts";
import { positionsUpTo, sortedPositions } from "./rows.ts";
import type { Collection, Subject } from "./subject.ts";
import { pickCollection } from "./subject.ts";

/** Edits that tend to make an input slower to solve. */

const sortedBy =
  (sign: number, collection: Collection): Mutation =>
  (subject) =>
    withPositions(subject, collection, sortedPositions(collection.members, sign));

/** Values that fall or rise. Where there are too few for that, they tie evenly or, if `isSteep`, only at the end. */
function ramp(sign: number, isSteep: boolean, collection: Collection): Mutation {
  return (subject) => {
    const { members, type } = collection;
    if (!type?.items?.definition.number) return undefined;
    const [low, high] = rangeOf(subject, type.items);
    const step = isSteep ? 1 : Math.min(1, (high - low) / members.length);
    const amountAt = (at: number): Value =>
      numberAs(type.items as ValueType, clamp(sign > 0 ? low + step * at : high - step * at, low, high));
    return withPositions(subject, collection, positionsUpTo(members.length), (_, at) => amountAt(at));
  };
}

/** The edits that most often lead to a worst case: the middle and the ends of each lone number, and each order of each list. */
export function worstCaseEdits(subject: Subject): Mutation[] {
  const settings = subject.lone.flatMap((site) =>
    [0.5, 0.8, 1, 0.25].map(
      (share): Mutation =>
        (current) => {
          const [low, high] = rangeOf(current, site.type);
          return withNumbers(current.input, [[site, low + share * (high - low)]]);
        },
    ),
  );
  const orders = subject.collections
    .filter(({ path, type }) => type && path.length === 1)
    .flatMap(({ path }) => {
      const on =
        (make: (collection: Collection) => Mutation): Mutation =>
        (current) => {
          const collection = current.collections.find((one) => one.path.join() === path.join());
          return collection && make(collection)(current);
        };
      const allAlike =
        (collection: Collection): Mutation =>
        (current) =>
          withPositions(
            current,
            collection,
            collection.members.map(() => 0),
          );
      return [
        ...[true, false].flatMap((isSteep) => [-1, 1].map((sign) => on((one) => ramp(sign, isSteep, one)))),
        on((one) => sortedBy(-1, one)),
        on((one) => sortedBy(1, one)),
        on(allAlike),
      ];
    });
  const longer = Math.max(settings.length, orders.length);
  return positionsUpTo(longer).flatMap((at) => [orders[at] ?? [], settings[at] ?? []].flat());
}

/** The most elements that a slow input may have. */
export const SLOWEST_ROOM = 1_000_000;

/** Makes a collection up to four times as long, by repeating each member or the whole row. */
export const lengthen: Mutation = (subject) => {
  const collection = pickCollection(subject, ({ members, longest }) => members.length > 0 && members.length < longest);
  if (!collection) return undefined;
  const { length } = collection.members;
  const positions = positionsUpTo(Math.min(4 * length, affordableLength(subject, collection, SLOWEST_ROOM)));
  const isSpread = subject.random.bool();
  return withPositions(
    subject,
    collection,
    positions.map((at) => (isSpread ? Math.floor((at * length) / positions.length) : at % length)),
  );
};
