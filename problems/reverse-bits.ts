import type { Family, Random } from "kata-judge";

/** Bits 0 and 31 stay clear. */
const someBits = (random: Random, count: number): { n: number } => ({
  n: random.distinct(count, 1, 30).reduce((sum, bit) => sum + 2 ** bit, 0),
});

export const families: Record<string, Family<{ n: number }>> = {
  "few-ones": (random) => someBits(random, random.int(1, 3)),
  "few-zeros": (random) => someBits(random, random.int(27, 30)),
};
