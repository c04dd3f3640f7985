import { NO_NODE, type NodeTable } from "../model/node-table.ts";
import type { NodeClass } from "../model/shape.ts";
import { trimLevels } from "../model/tree.ts";
import { opaque, type Value } from "../model/value.ts";
import type { Draw, TypeDefinition } from "../model/value-type.ts";
import { conforms } from "./shared/inspect.ts";
import { countNodes, levelOrderTree } from "./shared/level-order.ts";
import { hasCycle, MAX_UNFOLDED_NODES, nodesOf } from "./shared/node-wire.ts";
import { Misread, readItems } from "./shared/read.ts";
import { afterRemoval, removeNodes } from "./shared/remove-nodes.ts";
import type { WithItems } from "./shared/sequence.ts";
import { sequences } from "./shared/walk.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    "n-ary-tree": Declared<"n-ary-tree"> & { items: ValueType };
  }
}

const NODE: NodeClass = { name: "Node", links: [{ name: "children", many: true }] };

/** Rows are in level order. Each null closes the children of one node, and the first closes the root's own level. */
function toTable(levels: Value): NodeTable {
  const val: Value[] = [];
  const children: number[][] = [];
  let parent = -1;
  for (const entry of levels as Value[]) {
    if (entry === null) parent++;
    else {
      children[parent]?.push(val.length);
      children.push([]);
      val.push(entry);
    }
  }
  return { root: val.length > 0 ? 0 : NO_NODE, val, links: { children } };
}

/** A subtree that is shared appears in each of its places. */
function fromTable(table: NodeTable): Value {
  const children = table.links.children as number[][];
  if (table.root === NO_NODE) return [];
  if (children.some((rows) => rows.includes(NO_NODE))) return opaque("a tree with null among a node's children");
  if (hasCycle(table)) return opaque("a tree with a cycle");
  const rows = [table.root, NO_NODE];
  for (const row of rows) {
    if (row === NO_NODE) continue;
    for (const child of children[row] ?? []) rows.push(child);
    if (rows.push(NO_NODE) > MAX_UNFOLDED_NODES) return opaque("a tree that shares its subtrees millions of times");
  }
  return trimLevels(rows.map((row) => (row === NO_NODE ? null : (table.val[row] ?? null))));
}

function isWhole(levels: Value[]): boolean {
  let [nodes, parent] = [0, -1];
  return levels.every((entry) =>
    entry === null ? ++parent >= 0 : nodes++ === 0 ? parent < 0 : parent >= 0 && parent < nodes - 1,
  );
}

/** `parentOf` gives an earlier row. */
function treeFromParents(val: Value[], parentOf: (row: number) => number): Value {
  const children = val.map((): number[] => []);
  for (let row = 1; row < val.length; row++) children[parentOf(row)]?.push(row);
  return fromTable({ root: val.length > 0 ? 0 : NO_NODE, val, links: { children } });
}

function arrange(members: Value[], { random, style }: Draw): Value {
  const width = random.pick([2, 3, 5, members.length]);
  const deep = (row: number): number => random.int(Math.max(0, row - Math.ceil(members.length / 400) - 1), row - 1);
  const anywhere = (row: number): number => random.int(0, row - 1);
  const full = (row: number): number => Math.floor((row - 1) / width);
  return treeFromParents(members, style.tree ? deep : random.pick([anywhere, anywhere, anywhere, full, deep]));
}

/** The children of a node that goes move up to its parent. */
function without(levels: Value, start: number, count: number): Value {
  const { val, links } = toTable(levels);
  const parents = val.map(() => 0);
  for (const [parent, rows] of (links.children as number[][]).entries())
    for (const row of rows) parents[row] = afterRemoval(parent, start, count) ?? parents[parent] ?? 0;
  return treeFromParents(val.toSpliced(start, count), (row) => parents[row < start ? row : row + count] ?? 0);
}

/** Written in level order, with a null after the root and after each node's children. */
export const nAryTree: TypeDefinition<WithItems> = {
  name: "n-ary-tree",
  keys: ["items", "length", "distinct", "copy"],
  ...levelOrderTree,
  collection: {
    unit: "nodes",
    length: countNodes,
    members: (levels) => (levels as Value[]).filter((entry) => entry !== null),
    memberType: (type) => type.items,
    arrange,
    arrangements(count, walk) {
      const inOrder = (chosen: number[], next: number): boolean => next >= (chosen.at(-1) ?? 0);
      const shapes = [...sequences(walk, (index) => [...new Array(index + 1).keys()], Math.max(0, count - 1), inOrder)];
      return (members) => shapes.map((parents) => treeFromParents(members, (row) => parents[row - 1] ?? 0));
    },
  },
  read(type, raw) {
    const levels = trimLevels(readItems(type, raw === null ? [] : raw, true));
    if (isWhole(levels)) return levels;
    throw new Misread(
      "a node of this tree has no parent",
      "write the root, null, and then each node's children with a null after them",
    );
  },
  conforms: (type, levels) =>
    Array.isArray(levels) && isWhole(levels) && levels.every((item) => item === null || conforms(type.items, item)),
  prune: (_type, edit) => removeNodes(edit, countNodes, without),
  ...nodesOf<WithItems>(NODE, { table: (_type, levels) => toTable(levels), layout: "tree" }, fromTable),
};
