import type { Family, Random } from "kata-judge";

const MOST = 10 ** 9;

function somePiles(random: Random, size: number): number[] {
  const largest = random.pick([10, 1000, MOST]);
  return random.list(size, () => random.int(1, largest));
}

// A random `h` is so large that the answer is nearly always a low speed.
export const families: Record<string, Family<{ piles: number[]; h: number }>> = {
  "few-spare-hours": (random, size) => ({
    piles: somePiles(random, size),
    h: size + random.int(0, random.pick([1, size])),
  }),
  "at-the-edge"(random, size) {
    const piles = somePiles(random, size);
    const speed = random.int(1, Math.max(...piles));
    const hours = piles.reduce((sum, pile) => sum + Math.ceil(pile / speed), 0);
    return { piles, h: Math.max(size, Math.min(MOST, hours + random.int(-1, 0))) };
  },
  // A search then has to test speeds at which the hours pass 2^31.
  "hours-overflow": (random, size) => ({
    piles: random.list(size, () => random.int(MOST / 2, MOST)),
    h: random.int(MOST - 1000, MOST),
  }),
};
