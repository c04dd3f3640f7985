import { NO_NODE, type NodeTable } from "../model/node-table.ts";
import type { NodeClass } from "../model/shape.ts";
import { showValue } from "../model/show-value.ts";
import { opaque, type Value } from "../model/value.ts";
import type { Draw, TypeDefinition } from "../model/value-type.ts";
import { PLAIN_INT } from "./int.ts";
import { list } from "./list.ts";
import { conforms } from "./shared/inspect.ts";
import { MAX_UNFOLDED_NODES, nodesOf } from "./shared/node-wire.ts";
import { readItems } from "./shared/read.ts";
import { afterRemoval, removeNodes } from "./shared/remove-nodes.ts";
import { chooseLength, lengthBounds, longestAllowed } from "./shared/sample-collection.ts";
import type { WithItems } from "./shared/sequence.ts";
import { broken } from "./shared/value-test.ts";
import { OutOfSteps, sequences } from "./shared/walk.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    graph: Declared<"graph"> & { items: ValueType };
  }
}

/** The neighbours of node 1, of node 2, and so on. */
type Adjacency = number[][];
/** By row, which is a node's value less one. */
type Edge = [number, number];

const NODE: NodeClass = { name: "Node", links: [{ name: "neighbors", many: true }] };
const ROWS = {
  name: "list",
  definition: list,
  items: { name: "list", definition: list, items: PLAIN_INT },
} as WithItems;

const countOf = (graph: Value): number => (graph as Adjacency).length;
const sortedRows = (graph: Value): Value => (graph as Adjacency).map((row) => row.toSorted((a, b) => a - b));

function withEdges(count: number, edges: Edge[]): Adjacency {
  const rows = Array.from({ length: count }, () => new Set<number>());
  for (const [from, to] of edges.filter(([a, b]) => a !== b)) {
    rows[from]?.add(to + 1);
    rows[to]?.add(from + 1);
  }
  return rows.map((row) => [...row]);
}

function edgesOf(graph: Value): Edge[] {
  return (graph as Adjacency).flatMap((row, from) => row.filter((to) => to > from).map((to): Edge => [from, to - 1]));
}

/** What keeps it from being simple, undirected and connected. */
function flawOf(graph: Adjacency): string | undefined {
  const sets = graph.map((row) => new Set(row));
  for (const [index, row] of graph.entries()) {
    if (sets[index]?.size !== row.length || row.includes(index + 1)) return "has no repeated edge and no loop";
    if (!row.every((other) => sets[other - 1]?.has(index + 1))) return "lists each edge at both of its ends";
  }
  const reached = new Set(graph.length > 0 ? [1] : []);
  for (const value of reached) for (const other of graph[value - 1] ?? []) reached.add(other);
  return reached.size === graph.length ? undefined : "is connected";
}

function fromTable({ root, val, links }: NodeTable): Value {
  if (root === NO_NODE) return [];
  const neighbours = links.neighbors as number[][];
  const graph: Value[] = [];
  for (const [row, value] of val.entries()) {
    if (!Number.isInteger(value) || (value as number) < 1 || (value as number) > MAX_UNFOLDED_NODES)
      return opaque(`a graph with a node whose value is ${showValue(value, 20)}`);
    if (graph[(value as number) - 1]) return opaque(`a graph in which two nodes have the value ${value}`);
    graph[(value as number) - 1] = (neighbours[row] ?? []).map((other) => val[other] ?? null);
  }
  if (val[root] !== 1) return opaque(`the node with the value ${val[root]}, not the first`);
  return graph.length > val.length ? opaque(`a graph in which only ${val.length} nodes can be reached`) : graph;
}

function sample(count: number, { random }: Draw): Adjacency {
  const order = random.shuffle([...new Array(count).keys()]);
  const parentOf = random.pick([(at: number) => random.int(0, at - 1), (at: number) => at - 1, () => 0]);
  const tree = order.slice(1).map((row, at): Edge => [row, order[parentOf(at + 1)] as number]);
  const extra = count < 2 ? 0 : Math.min(200_000, random.pick([0, 1, count >> 1, count, 2 * count * count]));
  const more = random.list(extra, (): Edge => [random.int(0, count - 1), random.int(0, count - 1)]);
  return withEdges(count, random.shuffle([...tree, ...more]));
}

/** The edges of the nodes that go are moved to one that stays, so that the rest is still connected. */
function without(graph: Value, start: number, count: number): Value {
  const move = (row: number): number => afterRemoval(row, start, count) ?? Math.max(0, start - 1);
  return withEdges(
    countOf(graph) - count,
    edgesOf(graph).map(([from, to]) => [move(from), move(to)]),
  );
}

const nodes = nodesOf<WithItems>(
  NODE,
  {
    table: (_type, graph) => ({
      root: countOf(graph) > 0 ? 0 : NO_NODE,
      val: (graph as Adjacency).map((_, row) => row + 1),
      links: { neighbors: (graph as Adjacency).map((row) => row.map((value) => value - 1)) },
    }),
    layout: "graph",
  },
  fromTable,
);

/** A connected, undirected graph whose nodes have the values 1 to n. Written as each node's neighbours. */
export const graph: TypeDefinition<WithItems> = {
  name: "graph",
  keys: ["length", "copy"],
  declare: () => ({ items: PLAIN_INT, distinct: true }),
  describe: () => "graph",
  collection: {
    unit: "nodes",
    length: countOf,
    members: (value) => (value as Adjacency).map((_, row) => row + 1),
    memberType: (type) => type.items,
  },
  read: (_type, raw) => (raw === null ? [] : readItems(ROWS, raw)),
  asResult: (_type, value) => sortedRows(value),
  conforms: (_type, value) => conforms(ROWS, value),
  test: () => (value) => {
    const flaw = flawOf(value as Adjacency);
    return flaw === undefined ? undefined : broken(`\`type: graph\`, which ${flaw}`, value);
  },
  sampler(type, draw, scope, room, cap) {
    const nextLength = chooseLength(draw, type, scope, room, cap);
    return (length = nextLength()) => {
      draw.spend(length);
      return sample(length, draw);
    };
  },
  *simplest(type, walk, scope) {
    const [low, high] = lengthBounds(type, scope);
    walk.partial ||= low + walk.level < high;
    for (let count = low; count <= Math.min(high, low + walk.level); count++) {
      if (count > 6) throw new OutOfSteps();
      const pairs = [...new Array(count).keys()].flatMap((to) =>
        [...new Array(to).keys()].map((from): Edge => [from, to]),
      );
      for (const chosen of sequences(walk, () => [false, true], pairs.length)) {
        const made = withEdges(
          count,
          pairs.filter((_, index) => chosen[index]),
        );
        if (!flawOf(made)) yield made;
      }
    }
  },
  fitter(type, scope) {
    const longest = longestAllowed(type, scope);
    return (value) => (countOf(value) > longest ? without(value, longest, countOf(value) - longest) : value);
  },
  async prune(_type, edit) {
    await removeNodes(edit, countOf, without);
    const withoutEdges = (value: Value, start: number, count: number): Value =>
      withEdges(countOf(value), edgesOf(value).toSpliced(start, count));
    await removeNodes(edit, (value) => edgesOf(value).length, withoutEdges);
  },
  size: (_type, value) => countOf(value),
  ...nodes,
  wire: {
    write: nodes.wire.write,
    read(type, wired, numbering) {
      const value = nodes.wire.read(type, wired, numbering);
      return numbering.isAnswer && Array.isArray(value) ? sortedRows(value) : value;
    },
  },
  layout: "json",
};
