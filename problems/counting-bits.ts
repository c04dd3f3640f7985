import type { Family } from "kata-judge";

export const families: Record<string, Family<{ n: number }>> = {
  // Methods that work in blocks start a new one here.
  "near-a-power-of-two": (random, size) => ({ n: 2 ** Math.floor(Math.log2(size)) + random.int(-1, 1) }),
};
