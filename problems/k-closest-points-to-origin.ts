import type { Family, Random } from "kata-judge";

type Point = [x: number, y: number];
type Input = { points: Point[]; k: number };

const MOST_IN_ANY_ORDER = 2000;
const squared = ([x, y]: Point): number => x * x + y * y;

/** Quickselect with a fixed pivot is an accepted method, and long runs or many ties would make it quadratic. */
function isMixed(distances: number[]): boolean {
  const before = (at: number): number => distances[at - 1] ?? 0;
  const turns = distances.filter((distance, at) => distance > before(at) !== before(at) > before(at - 1));
  return turns.length > 0.6 * distances.length && new Set(distances).size > distances.length / 4;
}

export function valid({ points, k }: Input): true | string {
  const distances = points.map(squared);
  const rising = Int32Array.from(distances).sort();
  if (rising[k - 1] === rising[k]) return "a point outside the answer is as near as one in it";
  return points.length <= MOST_IN_ANY_ORDER || isMixed(distances) || "so many points have to be well shuffled";
}

/** With a `k` at which there is no tie. */
function withCount(random: Random, points: Point[]): Input {
  const rising = Int32Array.from(points, squared).sort();
  const counts = points.map((_, at) => at + 1).filter((k) => rising[k - 1] !== rising[k]);
  return { points, k: random.pick(counts) };
}

export const families: Record<string, Family<Input>> = {
  ties(random, size) {
    const reach = size > MOST_IN_ANY_ORDER ? 150 : Math.ceil(Math.sqrt(size) / 2);
    const point = (): Point => [random.int(-reach, reach), random.int(-reach, reach)];
    return withCount(random, random.list(size, point));
  },
  // Distances so alike that a rounded or single-precision root cannot tell them apart.
  ring(random, size) {
    const reach = size > 100 ? 9000 : size;
    const point = (): Point => {
      const across = random.int(-reach, reach);
      const along = Math.round(Math.sqrt(9990 ** 2 - across ** 2)) * random.pick([-1, 1]);
      return random.bool() ? [across, along] : [along, across];
    };
    return withCount(random, random.list(size, point));
  },
};
