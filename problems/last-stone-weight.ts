import type { Family } from "kata-judge";

// Many random stones nearly always wear down to 0 or 1.
export const families: Record<string, Family<{ stones: number[] }>> = {
  "one-boulder": (random, size) => ({
    stones: random.shuffle([random.int(900, 1000), ...random.list(size - 1, () => random.int(1, 30))]),
  }),
  "all-heavy": (random, size) => ({ stones: random.list(size, () => random.int(970, 1000)) }),
};
