import type { TreeShape } from "../../problem/model/hooks.ts";
import { randomStyle } from "../../problem/model/style.ts";
import { callsOf } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { countElements, valueAt } from "../../problem/model/value.ts";
import type { CollectionTraits, ValueType } from "../../problem/model/value-type.ts";
import { exactLength, isSequence, lengthOf } from "../../problem/types/shared/inspect.ts";
import { startDraw } from "../cases/draw.ts";
import { profileOf } from "../cases/profile.ts";
import type { Site, SitePath } from "../shrink/sites.ts";
import { withValues } from "../shrink/sites.ts";
import type { Collection, Subject } from "./subject.ts";

/** Rebuilds a collection from its own members, and keeps those whose length is tied to it in step. */

const TREE_SHAPES: TreeShape[] = ["random", "complete", "left", "right", "zigzag", "comb"];

/** The collections that have to stay as long as this one, itself included: a grid's rows, or parallel lists. */
function tiedTo({ containers }: Subject, { path, type, members }: Collection): Site[] {
  const own = exactLength(type)?.names.length ? type?.length?.source : undefined;
  const lengths = [own, `${path[0]}.length`];
  return containers.filter(({ type: other, value }) => {
    const isTied = exactLength(other) && lengths.includes(other.length?.source);
    return isTied && isSequence(other) && lengthOf(other, value) === members.length;
  });
}

/** How many members it can have before the input holds more than `room` elements. */
export function affordableLength(subject: Subject, collection: Collection, room: number): number {
  const { members, path, longest } = collection;
  const tied = tiedTo(subject, collection);
  const isSquare = new Set(tied.map((site) => site.path.length)).size > 1;
  const each = collection.type ? Math.max(1, countElements(members) / Math.max(1, members.length)) : 2;
  const copies = path.length > 1 ? Math.max(1, tied.length) : 1;
  return Math.min(longest, Math.floor(isSquare ? Math.sqrt(room) : room / each / copies));
}

/**
 * The input with the collection's members taken from these positions, and those tied to it likewise. `change` may then alter
 * each of the collection's own, given its new position.
 */
export function withPositions(
  subject: Subject,
  collection: Collection,
  positions: number[],
  change: (member: Value, at: number) => Value = (member) => member,
): Input {
  const { input, random, problem } = subject;
  const { path, type } = collection;
  const taken = (members: Value[]): Value[] => positions.map((from) => members[from] ?? null);
  if (!type) return { calls: [callsOf(input)[0] ?? null, ...taken(collection.members).map(change)] };
  const others = tiedTo(subject, collection).filter((site) => site.path.join() !== path.join());
  const places = [...others, { path, type }];
  const rebuilt = (edited: Input, place: Pick<Site, "path" | "type">): [SitePath, Value] => {
    const { members, join, arrange } = place.type.definition.collection as CollectionTraits<ValueType>;
    const own = taken(members(valueAt(edited, place.path) ?? null));
    const row = place.path === path ? own.map(change) : own;
    if (join) return [place.path, join(row)];
    const style = { ...randomStyle(random, row.length), tree: random.pick(TREE_SHAPES) };
    return [place.path, arrange?.(row, startDraw(random, style, profileOf(problem), { left: 1 })) ?? null];
  };
  // Rows are rebuilt first, since moving them within their list would put their paths out of date.
  const depths = [...new Set(places.map((place) => place.path.length))].sort((a, b) => b - a);
  return depths.reduce(
    (edited, depth) =>
      withValues(
        edited,
        places.filter((place) => place.path.length === depth).map((place) => rebuilt(edited, place)),
      ),
    input,
  );
}
