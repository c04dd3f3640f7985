import type { Family, Random } from "kata-judge";

type Input = { g: number[][]; s: number };

const NO_EDGE = -1;
const HEAVIEST = 30;

export function valid({ g }: Input): true | string {
  const reachesAll = (hasEdge: (from: number, to: number) => boolean): boolean => {
    const reached = new Set([0]);
    for (const from of reached) for (const to of g.keys()) if (hasEdge(from, to)) reached.add(to);
    return reached.size === g.length;
  };
  const isConnected =
    reachesAll((from, to) => g[from]?.[to] !== NO_EDGE) && reachesAll((from, to) => g[to]?.[from] !== NO_EDGE);
  return isConnected || "every vertex must be reachable from every other";
}

/**
 * A ring through every vertex keeps the graph connected. `other` weighs the remaining edges by how many places along
 * the ring they lead, counted from `s`; backward is negative.
 */
function ring(random: Random, size: number, along: () => number, other: (jump: number) => number): Input {
  const vertices = random.list(Math.max(2, size), (vertex) => vertex);
  const places = random.pick([random.shuffle(vertices), random.shuffle(vertices), vertices.toReversed()]);
  const weigh = (from: number, to: number): number =>
    from === to ? NO_EDGE : to === (from + 1) % places.length ? along() : other(to - from);
  return { g: places.map((from) => places.map((to) => weigh(from, to))), s: places.indexOf(0) };
}

function randomGraph(random: Random, size: number, density: number, heaviest: number): Input {
  const weight = (): number => random.int(0, heaviest);
  return ring(random, size, weight, () => (random.bool(density) ? weight() : NO_EDGE));
}

export const families: Record<string, Family<Input>> = {
  sparse: (random, size) => randomGraph(random, size, Math.min(0.4, random.float(1, 3) / size), HEAVIEST),
  dense: (random, size) => randomGraph(random, size, random.pick([0.5, 0.8, 1]), HEAVIEST),
  "zeros-and-ties": (random, size) => randomGraph(random, size, random.pick([2 / size, 0.5, 1]), random.int(0, 2)),
  // The largest distances, with no short cut forward.
  "long-way-round": (random, size) => {
    const backward = random.pick([0, 0.3]);
    const other = (jump: number): number => (jump < 0 && random.bool(backward) ? random.int(0, HEAVIEST) : NO_EDGE);
    return ring(random, size, () => HEAVIEST, other);
  },
  // Every short cut is a little worse than the steps that it skips, so distances improve again and again.
  "false-short-cuts": (random, size) => {
    const step = (): number => random.int(0, 1);
    return ring(random, size, step, (jump) => (jump > 0 && 2 * jump <= HEAVIEST ? 2 * jump : NO_EDGE));
  },
};
