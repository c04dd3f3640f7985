import type { Family } from "kata-judge";

const MOST = 2 ** 31 - 1;

export const families: Record<string, Family<{ n: number; bad: number }>> = {
  "at-an-edge"(random, n) {
    const edge = random.pick([1, Math.ceil(n / 2), n]);
    return { n, bad: Math.max(1, Math.min(n, edge + random.int(-1, 1))) };
  },
  // The two ends of the range then add up to more than 32 bits hold.
  "sum-overflows"(random, size) {
    const n = Math.max(2 ** 30 + 1, MOST - random.int(0, size - 1));
    return { n, bad: random.pick([n, n - 1, random.int(2 ** 30, n)]) };
  },
};
