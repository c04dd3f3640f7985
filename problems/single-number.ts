import type { Family, Random } from "kata-judge";

type Input = { nums: number[] };

const MOST = 30_000;

export function valid({ nums }: Input): true | string {
  const rule = "one value must occur once, and all others twice";
  if (nums.length % 2 === 0) return rule;
  const copies = new Map<number, number>();
  for (const value of nums) {
    const count = (copies.get(value) ?? 0) + 1;
    if (count > 2) return rule;
    copies.set(value, count);
  }
  return 2 * copies.size - 1 === nums.length || rule;
}

/** The different values of an input of about this size: packed round 0, spread out, or at an end of the range. */
function someValues(random: Random, size: number): number[] {
  const count = Math.ceil(size / 2);
  const [low, high] = random.pick<[number, number]>([
    [-count >> 1, count >> 1],
    [-MOST, MOST],
    [-MOST, count - 1 - MOST],
    [MOST - count + 1, MOST],
  ]);
  return random.distinct(count, low, high);
}

function withSingle(values: number[], single: number): number[] {
  const paired = values.filter((value) => value !== single);
  return [...paired, ...paired, single];
}

// A random list is almost never valid.
export const families: Record<string, Family<Input>> = {
  shuffled(random, size) {
    const values = someValues(random, size);
    return { nums: random.shuffle(withSingle(values, random.pick(values))) };
  },
  "lowest-or-highest"(random, size) {
    const values = someValues(random, size);
    return { nums: random.shuffle(withSingle(values, random.pick([Math.min, Math.max])(...values))) };
  },
  sorted(random, size) {
    const values = someValues(random, size);
    return { nums: withSingle(values, random.pick(values)).sort((a, b) => a - b) };
  },
  "at-an-end"(random, size) {
    const values = someValues(random, size);
    const nums = withSingle(values, random.pick(values));
    return { nums: random.bool(0.5) ? nums : nums.reverse() };
  },
};
