import { NO_NODE, type NodeTable } from "../model/node-table.ts";
import type { NodeClass } from "../model/shape.ts";
import { opaque, type Value } from "../model/value.ts";
import type { Draw, TypeDefinition, ValueType } from "../model/value-type.ts";
import { PLAIN_INT } from "./int.ts";
import { conforms, fitterOf } from "./shared/inspect.ts";
import { nodesOf } from "./shared/node-wire.ts";
import { readItems } from "./shared/read.ts";
import { afterRemoval, removeNodes } from "./shared/remove-nodes.ts";
import { collectionSampler, longestAllowed } from "./shared/sample-collection.ts";
import { itemParts, type WithItems } from "./shared/sequence.ts";
import { broken, itemsTest } from "./shared/value-test.ts";
import { sequences, simplestCollections } from "./shared/walk.ts";
import { tupleOf } from "./tuple.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    "random-list": Declared<"random-list"> & { items: ValueType };
  }
}

type Entry = [value: Value, random: number | null];

const NODE: NodeClass = { name: "Node", links: ["next", "random"].map((name) => ({ name, many: false })) };

const entryType = ({ items }: WithItems): ValueType => tupleOf(items, { ...PLAIN_INT, nullable: true });
const asList = (type: WithItems): WithItems => ({ ...type, items: entryType(type) }) as WithItems;
const countOf = (entries: Value): number => (entries as Entry[]).length;

function toTable(_type: WithItems, value: Value): NodeTable {
  const entries = value as Entry[];
  const next = entries.map((_, row) => (row + 1 < entries.length ? row + 1 : NO_NODE));
  const random = entries.map(([, target]) => target ?? NO_NODE);
  return { root: entries.length > 0 ? 0 : NO_NODE, val: entries.map(([held]) => held), links: { next, random } };
}

function fromTable({ root, val, links }: NodeTable): Value {
  const [next, random] = [links.next as number[], links.random as number[]];
  const indexes = new Map<number, number>();
  for (let row = root; row !== NO_NODE; row = next[row] as number) {
    if (indexes.has(row)) return opaque("a linked list with a cycle");
    indexes.set(row, indexes.size);
  }
  const stray = [...indexes.keys()].findIndex((row) => random[row] !== NO_NODE && !indexes.has(random[row] as number));
  if (stray >= 0) return opaque(`a list in which \`random\` at index ${stray} leads to a node that is not in the list`);
  return [...indexes.keys()].map((row) => [val[row] ?? null, indexes.get(random[row] as number) ?? null]);
}

function arrange(members: Value[], { random }: Draw): Value {
  const last = members.length - 1;
  const anywhere = (): number | null => (random.bool(0.2) ? null : random.int(0, last));
  const regular = [() => null, (row: number) => row, () => 0, () => last, (row: number) => last - row];
  const target: (row: number) => number | null = random.bool(0.7) ? anywhere : random.pick(regular);
  return members.map((value, row) => [value, target(row)]);
}

function without(entries: Value, start: number, count: number): Value {
  const kept = (entries as Entry[]).toSpliced(start, count);
  return kept.map(([value, target]) => [value, target === null ? null : (afterRemoval(target, start, count) ?? null)]);
}

/** A linked list whose nodes also point anywhere in it. Written as `[value, index or null]` for each node. */
export const randomList: TypeDefinition<WithItems> = {
  name: "random-list",
  keys: ["items", "length", "distinct", "copy"],
  defaultItems: "int",
  collection: {
    unit: "nodes",
    length: countOf,
    members: (entries) => (entries as Entry[]).map(([value]) => value),
    memberType: (type) => type.items,
    arrange,
    arrangements(count, walk) {
      const options = [null, ...new Array(count).keys()];
      const targets = [...sequences(walk, () => options, count)];
      return (members) => targets.map((chosen) => members.map((value, row) => [value, chosen[row] ?? null]));
    },
  },
  read: (type, raw) => (raw === null ? [] : readItems(asList(type), raw)),
  conforms: (type, entries) => Array.isArray(entries) && entries.every((entry) => conforms(entryType(type), entry)),
  test(type, scope) {
    const values = itemsTest(entryType(type), scope);
    const isLinked = (entries: Value): boolean =>
      (entries as Entry[]).every(([, target]) => target === null || (target >= 0 && target < countOf(entries)));
    return (entries) =>
      values(entries) ??
      (isLinked(entries) ? undefined : broken("`type: random-list`, whose pointers are indexes of it", entries));
  },
  sampler: collectionSampler,
  simplest: simplestCollections,
  fitter(type, scope) {
    const [longest, fitted] = [longestAllowed(type, scope), fitterOf(type.items, scope)];
    return (entries) =>
      (without(entries, Math.min(longest, countOf(entries)), Number.MAX_SAFE_INTEGER) as Entry[]).map(
        ([value, target]) => [fitted(value), target],
      );
  },
  prune: (_type, edit) => removeNodes(edit, countOf, without),
  size: (_type, entries) => countOf(entries),
  parts: (type, entries) => itemParts(asList(type), entries),
  ...nodesOf<WithItems>(NODE, { table: toTable, layout: "chain" }, fromTable),
  layout: "json",
};
