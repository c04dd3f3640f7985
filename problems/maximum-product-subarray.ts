import type { Family, Random } from "kata-judge";

type Input = { nums: number[] };

const MOST = 2 ** 31 - 1;

export function valid({ nums }: Input): true | string {
  let product = 1;
  for (const value of nums) {
    product = value === 0 ? 1 : product * Math.abs(value);
    if (product > MOST) return "the product of a run does not fit in 32 bits";
  }
  return true;
}

/** The values that `next` gives, with `instead` for each that would make a product too large. */
function bounded(random: Random, size: number, next: (at: number) => number, instead: number[]): Input {
  let product = 1;
  const nums = random.list(size, (at) => {
    const wanted = next(at);
    const value = product * Math.abs(wanted) > MOST ? random.pick(instead) : wanted;
    product = value === 0 ? 1 : product * Math.abs(value);
    return value;
  });
  return { nums };
}

const nonZero = (random: Random, largest: number): number => random.pick([-1, 1]) * random.int(1, largest);

// A long random list has too large a product.
export const families: Record<string, Family<Input>> = {
  "short-runs": (random, size) => bounded(random, size, () => (random.bool(0.25) ? 0 : nonZero(random, 10)), [0]),
  "near-the-limit"(random, size) {
    const largest = random.pick([2, 4, 10]);
    return bounded(random, size, () => nonZero(random, largest), [0, 1, -1]);
  },
  // The factors that matter are far apart, and no zero lets a search stop early.
  "one-long-run": (random, size) =>
    bounded(random, size, () => nonZero(random, random.bool(Math.min(1, 20 / size)) ? 5 : 1), [1, -1]),
  "few-negatives"(random, size) {
    const negatives = random.distinct(Math.min(size, random.int(1, 3)), 0, size - 1);
    const factor = (): number => (random.bool(Math.min(1, 12 / size)) ? random.int(1, 6) : 1);
    return bounded(random, size, (at) => (negatives.includes(at) ? -factor() : factor()), [1]);
  },
  "nothing-positive"(random, size) {
    const parity = random.int(0, 1);
    return { nums: random.list(size, (at) => (at % 2 === parity ? random.int(-10, -1) : 0)) };
  },
};
