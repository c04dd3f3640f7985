import type { Family, Random } from "kata-judge";

const [LOWEST, HIGHEST] = [-(2 ** 31), 2 ** 31 - 1];

/** A base whose `n`th power is neither too large nor lost in the tolerance. */
function baseFor(random: Random, n: number, decimals: number): number {
  const base = Math.exp(random.float(-3, 9) / n);
  return random.pick([1, -1]) * Number(base.toFixed(decimals));
}

// With a random base and exponent, the power is out of range or as good as 0.
export const families: Record<string, Family<{ x: number; n: number }>> = {
  "small-power"(random) {
    const n = random.pick([1, -1]) * random.int(1, 20);
    return { x: baseFor(random, n, 3), n };
  },
  "near-one"(random) {
    const n = random.pick([1, -1]) * random.int(20, 10 ** random.int(2, 5));
    return { x: baseFor(random, n, 5), n };
  },
  "huge-power"(random) {
    const n = random.pick([LOWEST, HIGHEST, random.int(LOWEST, HIGHEST)]);
    return { x: baseFor(random, n, 13), n };
  },
  "ends-of-the-range"(random) {
    const n = random.pick([LOWEST, LOWEST, LOWEST + 1, HIGHEST - 1, HIGHEST]);
    return { x: random.pick([1, -1]) * random.pick([1, n < 0 ? 2 : 0.5]), n };
  },
};
