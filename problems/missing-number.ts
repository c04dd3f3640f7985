import type { Family } from "kata-judge";

export const families: Record<string, Family<{ nums: number[] }>> = {
  "near-an-end"(random, size) {
    const missing = random.pick([0, 1, size - 1, size, size]);
    return { nums: random.shuffle(random.list(size, (at) => (at < missing ? at : at + 1))) };
  },
};
