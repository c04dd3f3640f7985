import type { Random } from "kata-judge";
import type { Pair } from "kata-judge/generators";

/** Whether two edges have the same ends in the same order. Nodes are below 10,000, and a weight is ignored. */
export function hasRepeat(edges: number[][]): boolean {
  return new Set(edges.map(([from = 0, to = 0]) => from * 10_000 + to)).size < edges.length;
}

export function lowFirst([a, b]: Pair): Pair {
  return a < b ? [a, b] : [b, a];
}

/** The same graph in another order, with the node `at` called `labels[at]`. Weights stay. */
export function relabelled(random: Random, labels: number[], edges: number[][]): number[][] {
  return random.shuffle(edges.map(([from = 0, to = 0, ...rest]) => [labels[from], labels[to], ...rest] as number[]));
}
