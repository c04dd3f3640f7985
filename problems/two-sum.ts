import type { Family, Random } from "kata-judge";

type Input = { nums: number[]; target: number };
type Pair = [number, number];

const LARGEST = 1e9;

export function valid({ nums, target }: Input): true | string {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (const value of nums) {
    pairs += counts.get(target - value) ?? 0;
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return pairs === 1 || `exactly one pair must add up to the target, but ${pairs} do`;
}

/** Hides the pair among values from `filler` that make no second one. Long lists keep it late, where searches end. */
function plant(random: Random, size: number, pair: Pair, filler: () => number, decoys: number[] = []): Input {
  const target = pair[0] + pair[1];
  const taken = new Set(pair);
  const others: number[] = [];
  while (others.length < size - 2) {
    const value = decoys.pop() ?? filler();
    if (taken.has(target - value)) continue;
    taken.add(value);
    others.push(value);
  }
  const nums = random.shuffle(others);
  const earliest = size > 100 && random.bool(0.7) ? nums.length - 2 : 0;
  for (const value of pair) nums.splice(random.int(earliest, nums.length), 0, value);
  return { nums, target };
}

const within = (random: Random, reach: number) => (): number => random.int(-reach, reach);

export const families: Record<string, Family<Input>> = {
  crowded: (random, size) => {
    const draw = within(random, size + 2);
    return plant(random, size, [draw(), draw()], draw);
  },
  twins: (random, size) => {
    const draw = within(random, random.pick([size + 2, LARGEST / 2]));
    const half = random.bool(0.2) ? 0 : draw();
    return plant(random, size, [half, half], draw);
  },
  // Half the target appears once, and must not pair with itself.
  "lone-half": (random, size) => {
    const draw = within(random, random.pick([size + 2, LARGEST / 2]));
    const [half, apart] = [draw(), Math.abs(draw()) || 1];
    return plant(random, size, [half + apart, half - apart], draw, [half]);
  },
  extremes: (random, size) => {
    const sign = random.pick([-1, 1]);
    const partner = random.pick([0, 1, LARGEST - 1, LARGEST, random.int(0, LARGEST)]);
    const nearEnd = (): number => random.pick([-1, 1]) * (LARGEST - random.int(0, 2 * size));
    return plant(random, size, [sign * LARGEST, -sign * partner], nearEnd);
  },
  "far-apart": (random, size) => {
    const draw = within(random, LARGEST);
    const pair: Pair = [random.int(-LARGEST, 0), random.int(0, LARGEST)];
    const { nums, target } = plant(random, size, pair, draw);
    return { nums: [pair[1], ...nums.filter((value) => !pair.includes(value)), pair[0]], target };
  },
};
