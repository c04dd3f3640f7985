import { NO_NODE, type NodeTable, type Numbering, type Targets } from "../../model/node-table.ts";
import type { NodeClass } from "../../model/shape.ts";
import { showValue } from "../../model/show-value.ts";
import { isRecord, opaque, opaqueDescription, type Value } from "../../model/value.ts";
import type { TypeDefinition, ValueType } from "../../model/value-type.ts";
import { shapeOf } from "./inspect.ts";
import type { WithItems } from "./sequence.ts";
import { itemsFromWire, itemsToWire } from "./wire.ts";

function renumbered({ root, val, links }: NodeTable, by: number): NodeTable {
  const move = (target: number): number => (target === NO_NODE ? target : target + by);
  const column = (targets: Targets[]): Targets[] => targets.map((to) => (Array.isArray(to) ? to.map(move) : move(to)));
  if (by === 0) return { root, val, links };
  const moved = Object.entries(links).map(([name, targets]) => [name, column(targets)]);
  return { root: move(root), val, links: Object.fromEntries(moved) };
}

/** The table's links are its own row numbers, which become the nodes' numbers in the case. */
function tableToWire(items: ValueType, table: NodeTable, numbering: Numbering): Value {
  const val = itemsToWire(items, table.val, numbering);
  const { root, links } = renumbered(table, numbering.count);
  numbering.count += val.length;
  return { root, val, ...links };
}

/** The inverse of `tableToWire`, with `build` making a value of the table. What is no table is described. */
function tableFromWire(
  { items, copy }: WithItems,
  node: NodeClass,
  wired: Value,
  numbering: Numbering,
  build: (table: NodeTable) => Value,
): Value {
  if (opaqueDescription(wired) !== undefined) return wired;
  const malformed = (): Value => opaque(`${showValue(wired, 40)} where a ${node.name} belongs`);
  if (!isRecord(wired) || !Array.isArray(wired.val)) return malformed();
  const val = itemsFromWire(items, wired.val, numbering);
  const first = numbering.isAnswer ? 0 : numbering.count;
  const isNode = (target: Value | undefined): boolean =>
    target === NO_NODE ||
    (Number.isInteger(target) && (target as number) >= first && (target as number) < first + val.length);
  const isWhole = node.links.every(({ name, many }) => {
    const column = wired[name];
    const isTargets = (targets: Value): boolean =>
      many ? Array.isArray(targets) && targets.every(isNode) : isNode(targets);
    return Array.isArray(column) && column.length === val.length && column.every(isTargets);
  });
  if (!isWhole || !isNode(wired.root)) return malformed();
  if (!numbering.isAnswer) numbering.count += val.length;
  const reused =
    copy && Array.isArray(wired.given) ? val.filter((_, row) => (wired.given as Value[])[row] !== NO_NODE) : [];
  if (reused.length > 0 && reused.length === val.length) return opaque("the original nodes, not a copy of them");
  if (reused.length > 0)
    return opaque(`a copy that still leads to the original node ${showValue(reused[0] ?? null, 20)}`);
  const links = Object.fromEntries(node.links.map(({ name }) => [name, wired[name] as Targets[]]));
  return build(renumbered({ root: wired.root as number, val, links }, -first));
}

/** A small table whose nodes are shared can stand for a tree of any size. */
export const MAX_UNFOLDED_NODES = 4_000_000;

/** What the types that are made of nodes have in common. `build` makes a value of a table, or describes what is none. */
export function nodesOf<T extends WithItems>(
  node: NodeClass,
  nodes: NonNullable<TypeDefinition<T>["nodes"]>,
  build: (table: NodeTable) => Value,
): Pick<TypeDefinition<T>, "shape" | "nodes"> & Required<Pick<TypeDefinition<T>, "wire">> {
  return {
    nodes,
    shape: (type) => ({ name: "nodes", items: shapeOf(type.items), node }),
    wire: {
      write: (type, value, numbering) =>
        tableToWire(type.items, nodes.table(type, value, numbering.input ?? {}), numbering),
      read: (type, wired, numbering) => tableFromWire(type, node, wired, numbering, build),
    },
  };
}

export function hasCycle({ val, links }: NodeTable): boolean {
  const columns = Object.values(links);
  const arrivals = new Int32Array(val.length);
  const follow = (row: number, visit: (target: number) => void): void => {
    for (const column of columns) {
      const targets = column[row] as Targets;
      if (Array.isArray(targets)) for (const target of targets) visit(target);
      else if (targets !== NO_NODE) visit(targets);
    }
  };
  const count = (row: number, change: number): number => {
    arrivals[row] = (arrivals[row] as number) + change;
    return arrivals[row];
  };
  for (let row = 0; row < val.length; row++) follow(row, (target) => count(target, 1));
  // Nodes that nothing points at are taken away until none is left, or only cycles are.
  const free = [...val.keys()].filter((row) => arrivals[row] === 0);
  for (const row of free) follow(row, (target) => count(target, -1) === 0 && free.push(target));
  return free.length < val.length;
}
