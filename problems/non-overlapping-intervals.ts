import type { Family } from "kata-judge";
import { intervals, type Pair } from "kata-judge/generators";

const REACH = 50_000;

// Long random intervals leave room for only a few.
export const families: Record<string, Family<{ intervals: Pair[] }>> = {
  short(random, size) {
    const reach = Math.min(size, REACH - 5);
    const interval = (): Pair => {
      const start = random.int(-reach, reach);
      return [start, start + random.int(1, 5)];
    };
    return { intervals: random.list(size, interval) };
  },
  touching: (random, size) => ({ intervals: random.shuffle(intervals(random, size, -REACH, REACH, "touching")) }),
};
