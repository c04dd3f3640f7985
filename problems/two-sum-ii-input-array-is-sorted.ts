import type { Family, Random } from "kata-judge";

type Input = { numbers: number[]; target: number };

const LARGEST = 1000;

export function valid({ numbers, target }: Input): true | string {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (const value of numbers) {
    pairs += counts.get(target - value) ?? 0;
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return pairs === 1 || `exactly one pair must add up to the target, but ${pairs} do`;
}

const reachFor = (random: Random, size: number): number => random.pick([Math.min(size + 2, LARGEST), LARGEST]);

/** Fills the list around `planted`, whose first two are the pair, with values that make no second pair. */
function around(random: Random, size: number, reach: number, planted: [number, number, ...number[]]): Input {
  const target = planted[0] + planted[1];
  const fillers = new Set<number>();
  for (const value of random.distinct(Math.min(2 * size + 4, 2 * reach + 1), -reach, reach)) {
    const pairsUp = 2 * value === target || fillers.has(target - value) || planted.includes(target - value);
    if (!pairsUp) fillers.add(value);
  }
  const choices = [...fillers];
  const others = random.list(Math.max(0, size - planted.length), () => random.pick(choices));
  return { numbers: [...planted, ...others].sort((a, b) => a - b), target };
}

// A random list has no pair, or many.
export const families: Record<string, Family<Input>> = {
  planted(random, size) {
    const reach = reachFor(random, size);
    const first = random.int(-reach, reach);
    return around(random, size, reach, [first, random.int(-reach - Math.min(0, first), reach - Math.max(0, first))]);
  },
  twins(random, size) {
    const reach = reachFor(random, size);
    const half = random.pick([0, random.int(-(reach >> 1), reach >> 1)]);
    return around(random, size, reach, [half, half]);
  },
  // Half the target appears once, and must not pair with itself.
  "lone-half"(random, size) {
    const reach = reachFor(random, size);
    const [half, apart] = [random.int(-(reach >> 1), reach >> 1), random.int(1, reach >> 1)];
    return around(random, size, reach, [half - apart, half + apart, half]);
  },
  "at-an-end"(random, size) {
    const sign = random.pick([-1, 1]);
    return around(random, size, LARGEST, [
      sign * LARGEST,
      0 - sign * random.pick([0, LARGEST, random.int(0, LARGEST)]),
    ]);
  },
  // The pair comes last, or first, so a search from the other end goes through everything.
  "long-wait"(random, size) {
    const sign = random.pick([-1, 1]);
    const others = random.list(Math.max(0, size - 2), () => random.int(-LARGEST, 400));
    return {
      numbers: [...others, 499, 501].map((value) => sign * value + 0).sort((a, b) => a - b),
      target: sign * LARGEST,
    };
  },
};
