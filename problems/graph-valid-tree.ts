import type { Family, Random } from "kata-judge";
import { graphEdges, type Pair, treeEdges } from "kata-judge/generators";
import { hasRepeat, lowFirst, relabelled } from "./_edges.ts";

type Graph = { n: number; edges: number[][] };

export function valid({ edges }: Graph): true | string {
  return !hasRepeat((edges as Pair[]).map(lowFirst)) || "no two nodes may be joined twice";
}

function tree(random: Random, size: number): Graph {
  const n = Math.min(size + 1, 2000);
  return { n, edges: treeEdges(random, n, random.pick(["random", "path", "star", "deep"] as const)) };
}

// Random edges are hardly ever a tree, or near one.
export const families: Record<string, Family<Graph>> = {
  tree,
  "one-edge-short"(random, size) {
    const { n, edges } = tree(random, size);
    return { n, edges: edges.slice(1) };
  },
  "one-edge-over"(random, size) {
    const n = Math.min(size + 2, 2000);
    return { n, edges: graphEdges(random, n, n, { connected: true }) };
  },
  // The right number of edges, in a piece with a cycle and a piece without.
  "right-count"(random, size) {
    const n = Math.min(size + 3, 2000);
    const first = random.int(3, n - 1);
    const rest = treeEdges(random, n - first).map((edge) => edge.map((node) => node + first));
    const edges = [...graphEdges(random, first, first, { connected: true }), ...rest];
    return { n, edges: relabelled(random, random.distinct(n, 0, n - 1), edges) };
  },
};
