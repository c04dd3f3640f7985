import type { Family } from "kata-judge";

const LIMIT = 10_000;

// A random list has an answer near twice the square root of its length, and a sorted one has repeats.
export const families: Record<string, Family<{ nums: number[] }>> = {
  // The largest answer.
  rising: (random, size) => ({ nums: random.distinct(size, -LIMIT, LIMIT).sort((a, b) => a - b) }),
  "noisy-rise"(random, size) {
    const noise = random.pick([1, 2, 5, 1 + (size >> 3)]);
    const start = random.pick([-(size >> 1), noise - LIMIT, LIMIT - size - noise]);
    return { nums: random.list(size, (index) => start + index + random.int(-noise, noise)) };
  },
  // Rising runs that overlap, so that a later one overtakes an earlier one part of the way.
  ramps(random, size) {
    let level = 0;
    const nums = random.list(size, () => {
      level = random.bool(1 / Math.sqrt(size + 3)) ? random.int(-size, size) >> 2 : level + random.int(1, 2);
      return level;
    });
    return { nums };
  },
  // The best subsequence has a piece at each end, with nothing of use between them.
  "far-apart"(random, size) {
    const isEnd = (index: number): boolean => Math.min(index, size - 1 - index) < size / 20;
    return { nums: random.list(size, (index) => (isEnd(index) ? index : -index)) };
  },
};
