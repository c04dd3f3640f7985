import type { Family, Random } from "kata-judge";
import { graphEdges } from "kata-judge/generators";
import { hasRepeat, relabelled } from "./_edges.ts";

type Network = { times: number[][]; n: number; k: number };

export function valid({ times }: Network): true | string {
  return !hasRepeat(times) || "there may be only one link from a node to another";
}

const nodesFor = (size: number): number => Math.min(size + 1, 100);

/** Renumbers a network whose signal starts at node 0. Of two links with the same ends, the later stays. */
function numbered(random: Random, n: number, links: number[][]): Network {
  const labels = random.distinct(n, 1, n);
  const different = new Map(links.map((link) => [`${link[0]},${link[1]}`, link]));
  return { times: relabelled(random, labels, [...different.values()].slice(0, 6000)), n, k: labels[0] as number };
}

function reachable(random: Random, size: number, slowest: number): Network {
  const n = nodesFor(size);
  const tree = random.list(n - 1, (at) => [random.int(0, at), at + 1]);
  const links = [...tree, ...graphEdges(random, n, random.int(size, 3 * size), { kind: "directed" })];
  const timed = links.map((link) => [...link, random.int(0, slowest)]);
  return numbered(random, n, timed);
}

// Random triples are seldom links at all.
export const families: Record<string, Family<Network>> = {
  reachable: (random, size) => reachable(random, size, 100),
  "ties-and-zeros": (random, size) => reachable(random, size, random.int(0, 3)),
  "one-cut-off"(random, size) {
    const { times, n, k } = reachable(random, size + 1, 100);
    const lost = random.pick([1, n, random.int(1, n)].map((node) => (node === k ? (k % n) + 1 : node)));
    return { times: times.filter(([, to]) => to !== lost), n, k };
  },
  // The longest times. Its other links lead backwards, and are no help.
  chain(random, size) {
    const n = nodesFor(size);
    const backwards = graphEdges(random, n, random.int(0, size)).map((link) => [...link.sort((a, b) => b - a), 1]);
    return numbered(random, n, [...backwards, ...random.list(n - 1, (at) => [at, at + 1, random.int(95, 100)])]);
  },
  // In any other order, one pass over the links carries the signal along several of them.
  "last-link-first"(random, size) {
    const n = nodesFor(size);
    const labels = random.pick([random.list(n, (at) => n - at), random.distinct(n, 1, n)]);
    const times = random.list(n - 1, (at) => [labels[at], labels[at + 1], random.int(0, 100)] as number[]);
    return { times: times.reverse(), n, k: labels[0] as number };
  },
  // Every short cut is slower than the long way, so that times improve many times.
  "slow-short-cuts"(random, size) {
    const n = nodesFor(size);
    const cuts = graphEdges(random, n, 3 * size).map(([a, b]) => [
      Math.min(a, b),
      Math.max(a, b),
      Math.min(100, 2 * Math.abs(a - b) + random.int(0, 2)),
    ]);
    return numbered(random, n, [...cuts, ...random.list(n - 1, (at) => [at, at + 1, random.int(0, 1)])]);
  },
};
