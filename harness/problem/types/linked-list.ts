import { NO_NODE, type NodeTable } from "../model/node-table.ts";
import type { NodeClass } from "../model/shape.ts";
import { opaque, type Value } from "../model/value.ts";
import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { shapeOf } from "./shared/inspect.ts";
import { readItems } from "./shared/read.ts";
import { sequenceOf, type WithItems } from "./shared/sequence.ts";
import { tableFromWire, tableToWire } from "./shared/wire.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    "linked-list": Declared<"linked-list"> & { items: ValueType };
  }
}

const NODE: NodeClass = { name: "ListNode", links: [{ name: "next", many: false }] };

function toTable(val: Value[]): NodeTable {
  const next = val.map((_, row) => (row + 1 < val.length ? row + 1 : NO_NODE));
  return { root: val.length > 0 ? 0 : NO_NODE, val, links: { next } };
}

function fromTable({ root, val, links }: NodeTable): Value {
  const next = links.next as number[];
  const values: Value[] = [];
  for (let row = root; row !== NO_NODE; row = next[row] as number)
    if (values.push(val[row] ?? null) > val.length) return opaque("a linked list with a cycle");
  return values;
}

/** Written as an array of its values. */
export const linkedList: TypeDefinition<WithItems> = {
  name: "linked-list",
  keys: ["items", "length", "sorted", "distinct"],
  defaultItems: "int",
  ...sequenceOf("nodes"),
  read: (type, raw) => (raw === null ? [] : readItems(type, raw)),
  shape: (type) => ({ name: "nodes", items: shapeOf(type.items), node: NODE }),
  wire: {
    write: (type, value, numbering) => tableToWire(type.items, toTable(value as Value[]), numbering),
    read: (type, wired, numbering) => tableFromWire(type.items, NODE, wired, numbering, fromTable),
  },
};
