import type { Family } from "kata-judge";

export const families: Record<string, Family<{ digits: number[] }>> = {
  "ends-in-nines"(random, size) {
    const from = random.pick([0, 1, random.int(0, size - 1)]);
    return { digits: random.list(size, (at) => (at >= from ? 9 : random.int(at === 0 ? 1 : 0, 9))) };
  },
  // The carry has to stop at the one gap, and leave the nines beyond it alone.
  "nines-with-a-gap"(random, size) {
    const gap = random.int(0, size - 1);
    return { digits: random.list(size, (at) => (at === gap ? random.pick([0, 1, 8]) : 9)) };
  },
};
