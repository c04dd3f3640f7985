import type { Family, Random } from "kata-judge";

type Input = { n: number };

const BITS = 31;

/** Uniform numbers nearly all have about 15 ones, so the count is chosen first. */
function withOnes(random: Random, count: number): Input {
  return { n: random.distinct(count, 0, BITS - 1).reduce((sum, bit) => sum + 2 ** bit, 0) };
}

export const families: Record<string, Family<Input>> = {
  "few-ones": (random) => withOnes(random, random.int(1, 8)),
  "few-zeros": (random) => withOnes(random, BITS - random.int(1, 8)),
  "power-of-two": (random) => ({ n: 2 ** random.int(0, BITS - 1) }),
  "all-ones": (random) => ({ n: 2 ** random.int(1, BITS) - 1 }),
};
