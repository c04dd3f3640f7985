import type { Family } from "kata-judge";

const LIMIT = 10_000;

export const families: Record<string, Family<{ nums: number[]; k: number }>> = {
  // The answer is deep in one repeated value, so a two-way split sheds a single value each round, from either side.
  plateau(random, size) {
    const level = random.int(-5, 5);
    const others = random.list(Math.min(10, size >> 1), () => level + random.int(-9, 9));
    const nums = random.shuffle([...others, ...random.list(size - others.length, () => level)]);
    return { nums, k: Math.ceil(size / 2) };
  },
  // Rises and then falls, which makes the first, the middle and the last value all poor pivots.
  peak(random, size) {
    const reach = Math.min(size, LIMIT);
    const sorted = random.list(size, () => random.int(-reach, reach)).sort((a, b) => a - b);
    const half = (parity: number): number[] => sorted.filter((_, index) => index % 2 === parity);
    return { nums: [...half(0), ...half(1).reverse()], k: random.int(Math.ceil(size / 3), Math.ceil((2 * size) / 3)) };
  },
};
