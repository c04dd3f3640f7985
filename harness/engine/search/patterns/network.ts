import type { Scope } from "../../../problem/model/constraint.ts";
import { clamp } from "../../../problem/model/constraint.ts";
import type { Value } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { positionsUpTo } from "../rows.ts";
import type { Sketch } from "./sketch.ts";
import { awkwardPlace, inSomeOrder, nearLimit, spansOf } from "./sketch.ts";
import { symbolsOf } from "./symbols.ts";
import { tupleWidth } from "./tuples.ts";

/** Graphs, as lists of edges and as matrices. */

interface Link {
  from: number;
  to: number;
  /** How many steps of the backbone it skips, or 0 for one of the backbone's own. */
  skips: number;
}

interface Network {
  /** Each is two nodes, counted from 0, and a weight. */
  edges: [number, number, number][];
  /** Where the backbone starts and ends. */
  ends: number[];
}

/** A tree that joins all the nodes, in a few parts that each grow by one rule: a path, a star, a heap, a ladder. */
function backbone(sketch: Sketch, nodes: number): Link[] {
  const { random, noise } = sketch;
  const parents: ((node: number, start: number) => number)[] = [
    ...random.list(6, () => (node: number) => node - 1),
    (_, start) => start - 1,
    (node, start) => (node === start ? 0 : node - 1),
    (node, start) => start - 1 + ((node - start) >> 1),
    (node) => node & (node - 1),
    (node) => Math.max(0, node - 2),
    (node) => (node - 1) & ~1,
    (node) => noise.int(0, node - 1),
  ];
  const links: Link[] = [];
  for (const span of spansOf(sketch, nodes - 1, random.pick([1, 1, 1, 2, 2, 3]))) {
    const [start, parentOf] = [links.length + 1, random.pick(parents)];
    for (let to = start; to < start + span; to++) links.push({ from: parentOf(to, start), to, skips: 0 });
  }
  return links;
}

function extras(sketch: Sketch, nodes: number, most: number): Link[] {
  const { random, noise } = sketch;
  const link = (from: number, to: number): Link => ({ from, to, skips: Math.abs(to - from) });
  const [one, other] = [awkwardPlace(sketch, nodes), awkwardPlace(sketch, nodes)];
  const all = positionsUpTo(nodes);
  const clique = all.slice(0, Math.min(random.pick([nodes, nodes >> 1, nearLimit(sketch)]), Math.sqrt(2 * most)));
  const offset = random.pick([0, nodes - clique.length]);
  const kinds = [
    () => [],
    () => [],
    () => [link(nodes - 1, 0)],
    () => [link(nodes - 1, 0)],
    () => [link(0, nodes - 1)],
    () => [link(one, other)],
    () => all.slice(2).map((to) => link(to - 2, to)),
    () => all.slice(2).map((to) => link(0, to)),
    () => all.slice(0, -2).map((from) => link(from, nodes - 1)),
    () => all.slice(1).map((from) => link(from, 0)),
    () => clique.flatMap((to) => clique.slice(0, to).map((from) => link(offset + from, offset + to))),
    () => all.map((to) => link(noise.int(0, to), to)),
  ];
  return random.pick(kinds)();
}

/** A tree with long arms, to which a few edges or many are added. Its nodes are then numbered, and its edges listed, in some order. */
function networkOf(sketch: Sketch, nodes: number, most: number, [light, heavy]: [number, number]): Network {
  const { random, noise } = sketch;
  const links = backbone(sketch, nodes);
  const cut = awkwardPlace(sketch, links.length);
  if (random.bool(0.15)) links.splice(cut, 1);
  const labels = inSomeOrder(sketch, positionsUpTo(nodes));
  const usual = random.pick([() => light, () => light, () => light + 1, () => heavy, () => noise.int(light, heavy)]);
  // A short cut that costs more than the long way is found first, and then bettered many times.
  const shortCutWeight = random.pick([
    () => heavy,
    (skips: number) => (light + 1) * skips + 1,
    (skips: number) => skips ** 2,
    usual,
  ]);
  const way = random.pick(["forward", "forward", "backward", "backward", "both", "either"]);
  const seen = new Set<number>();
  const edges = [...links, ...extras(sketch, nodes, most)].flatMap(({ from, to, skips }): Network["edges"] => {
    if (from === to || seen.has(from * nodes + to)) return [];
    seen.add(from * nodes + to).add(way === "both" || way === "either" ? to * nodes + from : -1);
    const [a, b, weight] = [
      labels[from] as number,
      labels[to] as number,
      clamp(skips ? shortCutWeight(skips) : usual(), light, heavy),
    ];
    const isBackward = way === "backward" || (way === "either" && noise.bool());
    const edge: Network["edges"][number] = isBackward ? [b, a, weight] : [a, b, weight];
    return way === "both" ? [edge, [b, a, weight]] : [edge];
  });
  return { edges: inSomeOrder(sketch, edges.slice(0, most)), ends: [labels[0] ?? 0, labels.at(-1) ?? 0] };
}

/** At most `most` edges, among `nodes` nodes or as many as the type's range can number. */
export function edgeListOf(sketch: Sketch, type: ValueType, scope: Scope, most: number, nodes: number): Value[] {
  const { random, size, landmarks } = sketch;
  const { bounds, valueAt } = symbolsOf(sketch, type.items as ValueType, scope);
  const [low, high] = bounds;
  const width = tupleWidth(type) ?? 2;
  // With weights in the same list, its range no longer says where the nodes' numbers start.
  const first = clamp(width > 2 ? random.int(0, 1) : 0, low, high);
  const count = clamp(nodes, 1, high - first + 1);
  const { edges, ends } = networkOf(sketch, count, Math.min(most, 8 * size), [
    clamp(random.pick([0, 1, 1]), low, high),
    high,
  ]);
  landmarks.push(...ends.map((end) => end + first));
  return edges.map(([a, b, weight]) => {
    const pair = type.sorted && a > b ? [b, a] : [a, b];
    return [...pair.map((node) => node + first), weight, weight].slice(0, width).map(valueAt);
  });
}

/** Row by row. The lowest value stands for no edge. */
export function adjacencyOf(sketch: Sketch, nodes: number, [low, high]: [number, number]): number[] {
  const { edges, ends } = networkOf(sketch, nodes, nodes * nodes, [
    Math.min(high, low + sketch.random.int(1, 2)),
    high,
  ]);
  const cells = new Array<number>(nodes * nodes).fill(low);
  for (const [from, to, weight] of edges) cells[from * nodes + to] = weight;
  sketch.landmarks.push(...ends);
  return cells;
}
