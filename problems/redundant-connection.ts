import type { Family, Random } from "kata-judge";
import { countComponents, graphEdges, type Pair } from "kata-judge/generators";
import { lowFirst, relabelled } from "./_edges.ts";

type Graph = { edges: number[][] };

export function valid({ edges }: Graph): true | string {
  // There is no node 0, so it is a piece of its own.
  return countComponents(edges.length + 1, edges) === 2 || "the graph must be connected";
}

const nodesFor = (size: number): number => Math.min(size + 2, 1000);

function numbered(random: Random, edges: number[][]): Graph {
  const labels = random.distinct(edges.length, 1, edges.length);
  return { edges: (relabelled(random, labels, edges) as Pair[]).map(lowFirst) };
}

// Random edges are hardly ever connected.
export const families: Record<string, Family<Graph>> = {
  "tree-and-edge": (random, size) =>
    numbered(random, graphEdges(random, nodesFor(size), nodesFor(size), { connected: true })),
  "ring-with-branches"(random, size) {
    const count = nodesFor(size);
    const ring = random.pick([3, random.int(3, count), count]);
    const edges = random.list(count, (node) => [node, node < ring ? (node + 1) % ring : random.int(0, node - 1)]);
    return numbered(random, edges);
  },
  // In order, it makes the deepest union-find.
  path(random, size) {
    const count = nodesFor(size);
    const edges = random.list(count - 1, (at) => [at + 1, at + 2]);
    const low = random.pick([1, random.int(1, count - 2)]);
    const extra = [low, random.pick([count, random.int(low + 2, count)])];
    return { edges: (random.bool() ? edges : edges.reverse()).toSpliced(random.pick([0, count]), 0, extra) };
  },
};
