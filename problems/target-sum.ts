import type { Family, Random } from "kata-judge";

type Input = { nums: number[]; target: number };

const MOST = 1000;

const total = (nums: number[]): number => nums.reduce((sum, value) => sum + value, 0);

export const valid = ({ nums }: Input): true | string => total(nums) <= MOST || "the values add up to more than 1,000";

function someValues(random: Random, size: number): number[] {
  const largest = random.pick([1, 5, Math.floor(MOST / size)]);
  return random.list(size, () => random.int(0, largest));
}

const signedSum = (random: Random, nums: number[]): number =>
  total(nums.map((value) => (random.bool() ? value : -value)));

// A random target can hardly ever be made, and random values add up to too much.
export const families: Record<string, Family<Input>> = {
  reachable(random, size) {
    const nums = someValues(random, size);
    return { nums, target: signedSum(random, nums) };
  },
  "near-an-end"(random, size) {
    const nums = someValues(random, size);
    return { nums, target: random.pick([-1, 1]) * (total(nums) + random.int(-2, 2)) };
  },
  "many-zeros"(random, size) {
    const chance = random.pick([0.5, 0.9]);
    const nums = someValues(random, size).map((value) => (random.bool(chance) ? 0 : value));
    return { nums, target: signedSum(random, nums) };
  },
  // The sums reach both ends of a table.
  "largest-total"(random, size) {
    const cuts = [0, ...random.list(size - 1, () => random.int(0, MOST)).sort((a, b) => a - b), MOST];
    const nums = cuts.slice(1).map((cut, at) => cut - (cuts[at] as number));
    return { nums, target: random.pick([-MOST, MOST, signedSum(random, nums)]) };
  },
};
