import type { Family, Random } from "kata-judge";

type Point = [number, number];
type Input = { calls: ([string] | [string, Point])[] };

const MOST = 1000;

/** Mostly `add` at first, and mostly `count` towards the end. */
function calls(random: Random, size: number, point: () => Point): Input {
  const call = (at: number): [string, Point] => [
    random.bool(0.1 + 0.9 * ((at + 1) / size) ** 3) ? "count" : "add",
    point(),
  ];
  return { calls: [["DetectSquares"], ...random.list(size, call)] };
}

// Random points hardly ever make a square.
export const families: Record<string, Family<Input>> = {
  lattice(random, size) {
    const steps = random.int(1, Math.ceil(size ** 0.5 / 2));
    const gap = random.pick([1, random.int(1, Math.floor(MOST / steps)), Math.floor(MOST / steps)]);
    const offset = (): number => random.pick([0, MOST - steps * gap, random.int(0, MOST - steps * gap)]);
    const [left, bottom] = [offset(), offset()];
    return calls(random, size, () => [left + gap * random.int(0, steps), bottom + gap * random.int(0, steps)]);
  },
  // These places get the same key if x and y are joined as text, or packed as 1000 × x + y.
  "alike-keys"(random, size) {
    const values = random.pick([
      [0, 1, MOST - 1, MOST],
      [1, 11, 21, 101, 111],
    ]);
    return calls(random, size, () => [random.pick(values), random.pick(values)]);
  },
  // The largest answers: nearly every call adds a corner of the same square.
  "one-square"(random, size) {
    const [low, high] = random.pick([[0, MOST], random.distinct(2, 0, MOST)]) as Point;
    const corner = (at: number): [string, Point] => ["add", [at % 3 === 0 ? low : high, at % 3 === 1 ? low : high]];
    return { calls: [["DetectSquares"], ...random.list(size - 1, corner), ["count", [low, low]]] };
  },
  // Each query has many places in its column, its row and its diagonal.
  "full-lines"(random, size) {
    const line = (far: number): Point =>
      random.pick<Point>([
        [0, 0],
        [0, far],
        [far, 0],
        [far, far],
      ]);
    return calls(random, size, () => line(random.int(1, Math.ceil(size / 6))));
  },
};
