import type { Family } from "kata-judge";
import { graphEdges, treeEdges } from "kata-judge/generators";
import { lowFirst } from "./_edges.ts";

const nodesFor = (size: number): number => Math.min(size + 2, 2000);

export const families: Record<string, Family<{ n: number; edges: number[][] }>> = {
  // Several large components, so that merges join whole sets.
  forest(random, size) {
    const edges = treeEdges(random, nodesFor(size), random.pick(["random", "path", "star", "deep"] as const));
    return { n: nodesFor(size), edges: edges.slice(random.int(0, Math.min(4, size))).map(lowFirst) };
  },
  "few-cycles"(random, size) {
    const n = nodesFor(size);
    return { n, edges: graphEdges(random, n, random.int(n >> 1, n)).map(lowFirst) };
  },
  // In order, it makes the deepest union-find.
  path(random, size) {
    const edges = random.list(nodesFor(size) - 1, (node) => [node, node + 1]);
    return { n: nodesFor(size), edges: random.bool() ? edges : edges.reverse() };
  },
};
