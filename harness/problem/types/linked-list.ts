import type { Scope, Test } from "../model/constraint.ts";
import { NO_NODE, type NodeTable, type Numbering } from "../model/node-table.ts";
import type { NodeClass } from "../model/shape.ts";
import { type Input, opaque, type Value, valueKey } from "../model/value.ts";
import type { Declared, TypeDefinition, ValueType } from "../model/value-type.ts";
import { isInteger, refersToParams } from "./shared/inspect.ts";
import { nodesOf } from "./shared/node-wire.ts";
import { readItems } from "./shared/read.ts";
import { collectionSampler } from "./shared/sample-collection.ts";
import { sequenceOf } from "./shared/sequence.ts";
import { broken, itemsTest } from "./shared/value-test.ts";
import { simplestCollections } from "./shared/walk.ts";

type LinkedList = Declared<"linked-list"> & {
  items: ValueType;
  /** The param that holds the index of the node that the last one points to, or -1. */
  cycle?: string | undefined;
  /** It ends with the nodes of the param `list`, from the index that the param `at` holds. */
  joins?: { list: string; at: string } | undefined;
};

declare module "../model/value-type.ts" {
  interface TypesByName {
    "linked-list": LinkedList;
  }
}

const NODE: NodeClass = { name: "ListNode", links: [{ name: "next", many: false }] };

function sharedTail({ joins }: LinkedList, scope: Scope): Value[] {
  return joins ? ((scope[joins.list] ?? []) as Value[]).slice(Math.max(0, scope[joins.at] as number)) : [];
}

/** As long as it was, unless the tail alone is longer. */
function endingIn(tail: Value[], values: Value): Value[] {
  return (values as Value[]).slice(0, Math.max(0, (values as Value[]).length - tail.length)).concat(tail);
}

/** A shared tail belongs to the other list's table. */
function toTable(type: LinkedList, values: Value, input: Input): NodeTable {
  const val = (values as Value[]).slice(0, (values as Value[]).length - sharedTail(type, input).length);
  const last = (input[type.cycle ?? ""] ?? NO_NODE) as number;
  const next = val.map((_, row) => (row + 1 < val.length ? row + 1 : last));
  return { root: val.length > 0 ? 0 : NO_NODE, val, links: { next } };
}

function fromTable({ root, val, links }: NodeTable): Value {
  const next = links.next as number[];
  const values: Value[] = [];
  for (let row = root; row !== NO_NODE; row = next[row] as number)
    if (values.push(val[row] ?? null) > val.length) return opaque("a linked list with a cycle");
  return values;
}

const sequence = sequenceOf<LinkedList>("nodes");
const nodes = nodesOf<LinkedList>(NODE, { table: toTable, layout: "chain" }, fromTable);

function write(type: LinkedList, values: Value, numbering: Numbering): Value {
  const { input = {}, firsts = {} } = numbering;
  const table = nodes.wire.write(type, values, numbering) as { root: number; next: number[] };
  if (!type.joins || sharedTail(type, input).length === 0) return table;
  const joined = (firsts[type.joins.list] ?? 0) + (input[type.joins.at] as number);
  return table.root === NO_NODE ? { ...table, root: joined } : { ...table, next: table.next.with(-1, joined) };
}

function linksTest(type: LinkedList, scope: Scope): Test {
  const { cycle, joins } = type;
  const [tail, at] = [sharedTail(type, scope), scope[joins?.at ?? cycle ?? ""] as number];
  return (values) => {
    const { length } = values as Value[];
    if (cycle && (at < NO_NODE || at >= length)) return broken(`\`cycle: ${cycle}\`, which is -1 or an index`, values);
    if (!joins) return undefined;
    const fits = at >= 0 && at <= ((scope[joins.list] ?? []) as Value[]).length;
    return fits && valueKey(endingIn(tail, values)) === valueKey(values)
      ? undefined
      : broken(`\`joins: ${joins.list}\``, values);
  };
}

/** Written as an array of its values. */
export const linkedList: TypeDefinition<LinkedList> = {
  name: "linked-list",
  keys: ["items", "length", "sorted", "distinct", "cycle", "joins", "at", "copy"],
  defaultItems: "int",
  ...sequence,
  ...nodes,
  declare({ options, names, refuse }) {
    const { cycle, joins, at } = options as Record<string, string | undefined>;
    if ((joins === undefined) !== (at === undefined) || (cycle && joins))
      refuse(
        joins ? "joins" : "at",
        "a list has `cycle`, or else `joins` with `at`",
        "write `joins: LIST, at: INDEX`, each naming a param",
      );
    if ((cycle ?? joins) && (names.length > 1 || names[0] === "returns"))
      refuse(cycle ? "cycle" : "joins", "only a function's own param can have such links", "remove it");
    return { cycle, joins: joins && at ? { list: joins, at } : undefined };
  },
  references: ({ cycle, joins }) => ({
    before: joins ? [joins.list, joins.at] : [],
    hidden: [cycle ?? joins?.at ?? []].flat(),
  }),
  resolve({ cycle, joins }, lookUp) {
    const isPlainList = (other: ValueType): boolean => other.name === "linked-list" && !refersToParams(other);
    if (joins) lookUp(joins.list, "joins", isPlainList, "a plain linked list that is declared before it");
    const index = cycle ?? joins?.at;
    if (index) lookUp(index, cycle ? "cycle" : "at", isInteger, "an integer param");
  },
  read: (type, raw) => (raw === null ? [] : readItems(type, raw)),
  test(type, scope) {
    const items = itemsTest(type.items, scope);
    const links = type.cycle || type.joins ? linksTest(type, scope) : undefined;
    return links ? (values) => items(values) ?? links(values) : items;
  },
  sampler(type, draw, scope, room, cap) {
    const [next, tail] = [collectionSampler(type, draw, scope, room, cap), sharedTail(type, scope)];
    return tail.length > 0 ? (length) => endingIn(tail, next(length)) : next;
  },
  *simplest(type, walk, scope) {
    const tail = sharedTail(type, scope);
    if (tail.length > 0) yield tail;
    for (const values of simplestCollections(type, walk, scope)) yield (values as Value[]).concat(tail);
  },
  fitter(type, scope) {
    const [fitted, tail] = [sequence.fitter?.(type, scope), sharedTail(type, scope)];
    return (values) => endingIn(tail, fitted?.(values) ?? values);
  },
  marks(type, values, input, name) {
    if (!type.joins || sharedTail(type, input).length === 0) return [];
    const own = toTable(type, values, input).val.length;
    const shared = {
      param: type.joins.list,
      row: input[type.joins.at] as number,
      note: own > 0 ? `${name} joins` : name,
    };
    return own > 0 ? [shared, { param: name, row: own - 1, note: `goes on in ${type.joins.list}` }] : [shared];
  },
  wire: { write, read: nodes.wire.read },
};
