// `kata-judge/generators`, for hooks. Every name here is a promise to users.
import type { Random, TreeShape } from "./problem/model/hooks.ts";

export type Pair = [number, number];

/** Different integers in rising order. */
export function rising(random: Random, count: number, low: number, high: number): number[] {
  return random.distinct(count, low, high).sort((a, b) => a - b);
}

/** A binary search tree in level order, with different values. */
export function searchTree(
  random: Random,
  count: number,
  low: number,
  high: number,
  shape?: TreeShape,
): (number | null)[] {
  return random.tree(rising(random, count, low, high), shape);
}

/** The edges of a tree on the nodes 0 to `count - 1`, in random order and direction. */
export function treeEdges(
  random: Random,
  count: number,
  shape: "random" | "path" | "star" | "deep" = "random",
): Pair[] {
  const labels = random.distinct(count, 0, count - 1);
  const parentOf = {
    random: (at: number) => random.int(0, at - 1),
    path: (at: number) => at - 1,
    star: () => 0,
    deep: (at: number) => random.int(Math.max(0, at - 3), at - 1),
  }[shape];
  const edges = labels.slice(1).map((label, at) => random.shuffle([label, labels[parentOf(at + 1)] as number]) as Pair);
  return random.shuffle(edges);
}

export interface GraphOptions {
  /** `directed` may have an edge each way between two nodes. `acyclic` is directed, with no cycle. */
  kind?: "undirected" | "directed" | "acyclic";
  /** Leaving directions aside. It takes at least `nodes - 1` edges. */
  connected?: boolean;
}

/** Up to `count` different edges between the nodes 0 to `nodes - 1`, with no loops. */
export function graphEdges(random: Random, nodes: number, count: number, options: GraphOptions = {}): Pair[] {
  const { kind = "undirected", connected = false } = options;
  const ranks = random.distinct(nodes, 0, nodes - 1);
  const edges = new Map<number, Pair>();
  const add = ([from, to]: Pair): void => {
    const [low, high] = (ranks[from] as number) < (ranks[to] as number) ? [from, to] : [to, from];
    if (from !== to)
      edges.set(
        kind === "directed" ? from * nodes + to : low * nodes + high,
        kind === "acyclic" ? [low, high] : [from, to],
      );
  };
  if (connected) treeEdges(random, nodes, random.pick(["random", "deep"] as const)).forEach(add);
  const wanted = Math.min(count, (nodes * (nodes - 1)) / (kind === "directed" ? 1 : 2));
  while (edges.size < wanted) add([random.int(0, nodes - 1), random.int(0, nodes - 1)]);
  return random.shuffle([...edges.values()]);
}

/** Into how many pieces the nodes 0 to `nodes - 1` fall, leaving directions aside. */
export function countComponents(nodes: number, edges: readonly (readonly number[])[]): number {
  const parents = Array.from({ length: nodes }, (_, node) => node);
  const rootOf = (start: number): number => {
    let node = start;
    while (parents[node] !== node) {
      parents[node] = parents[parents[node] as number] as number;
      node = parents[node] as number;
    }
    return node;
  };
  for (const [from = 0, to = 0] of edges) parents[rootOf(from)] = rootOf(to);
  return parents.filter((parent, node) => parent === node).length;
}

export function grid<T>(rows: number, columns: number, cell: (row: number, column: number) => T): T[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => cell(row, column)));
}

/** The cells of a corridor that winds through a grid from its corner, with a wall between its turns. */
export function corridor(rows: number, columns: number): Pair[] {
  return grid(rows, columns, (row, column): Pair => [row, row % 4 < 2 ? column : columns - 1 - column]).flatMap(
    (cells, row) => (row % 2 === 0 ? cells : cells.slice(-1)),
  );
}

/** Up to `length` cells of a grid, each beside the one before and none twice. */
export function walk(random: Random, rows: number, columns: number, length: number): Pair[] {
  const cells: Pair[] = [];
  const visited = new Set<number>();
  for (
    let options: Pair[] = [[random.int(0, rows - 1), random.int(0, columns - 1)]];
    options.length > 0 && cells.length < length;
  ) {
    const [row, column] = random.pick(options);
    cells.push([row, column]);
    visited.add(row * columns + column);
    const beside: Pair[] = [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ];
    options = beside.filter(([r, c]) => r >= 0 && r < rows && c >= 0 && c < columns && !visited.has(r * columns + c));
  }
  return cells;
}

/**
 * Intervals whose start is below their end. All but `random` ones come in rising order. There are fewer than `count`
 * where the bounds have no room for more.
 */
export function intervals(
  random: Random,
  count: number,
  low: number,
  high: number,
  layout: "random" | "apart" | "touching" | "nested" = "random",
): Pair[] {
  if (layout === "random") {
    const longest = Math.max(1, Math.floor((high - low) / random.pick([1, count, Math.ceil(Math.sqrt(count))])));
    return random.list(count, (): Pair => {
      const start = random.int(low, high - 1);
      return [start, Math.min(high, start + random.int(1, longest))];
    });
  }
  const ends = rising(random, Math.min(layout === "touching" ? count + 1 : 2 * count, high - low + 1), low, high);
  if (layout === "touching") return ends.slice(1).map((end, at) => [ends[at] as number, end]);
  return random.list(
    ends.length >> 1,
    (at) => (layout === "apart" ? [ends[2 * at], ends[2 * at + 1]] : [ends[at], ends.at(-1 - at)]) as Pair,
  );
}

/** Up to `count` different words, of which many share a prefix with another or differ from it in one letter. */
export function words(random: Random, count: number, shortest: number, longest: number, letters: string): string[] {
  const found: string[] = [];
  const seen = new Set<string>();
  for (let tries = 0; found.length < count && tries < 10 * count + 20; tries++) {
    const fresh = random.string(random.int(shortest, longest), letters);
    const known = found.length > 0 ? random.pick(found) : fresh;
    const at = random.int(0, Math.max(0, known.length - 1));
    const word = random.pick([
      fresh,
      known.slice(0, at + 1).slice(0, fresh.length) + fresh.slice(at + 1),
      known.slice(0, at) + fresh.slice(0, 1) + known.slice(at + 1),
    ]);
    if (word.length >= shortest && !seen.has(word)) found.push(word);
    seen.add(word);
  }
  return found;
}
