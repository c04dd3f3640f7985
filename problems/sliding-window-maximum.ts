import type { Family } from "kata-judge";

const LIMIT = 10_000;

// In a long random window the maximum hardly ever leaves, and that is the only hard moment.
export const families: Record<string, Family<{ nums: number[]; k: number }>> = {
  // The maximum leaves at every step, and half the list is the window that makes the most work.
  falling(_random, size) {
    const reach = Math.min(LIMIT, Math.ceil(size / 2));
    const nums = Array.from({ length: size }, (_, index) => reach - Math.floor((2 * reach * index) / size));
    return { nums, k: Math.ceil(size / 2) };
  },
  // Hills and valleys with ties, under a short window that leaves many answers.
  wandering(random, size) {
    let level = random.pick([0, 0, -LIMIT, LIMIT]);
    const nums = random.list(size, () => {
      level = Math.max(-LIMIT, Math.min(LIMIT, level + random.int(-2, 2)));
      return level;
    });
    return { nums, k: random.int(Math.min(2, size), Math.ceil(Math.sqrt(size))) };
  },
  // Every value in a window of nearly the whole list may yet be its maximum, and the first is far from the last.
  "longest-queue": (random, size) => ({
    nums: random.list(size, (index) => Math.max(-LIMIT, Math.min(LIMIT, size) - index)),
    k: Math.max(1, size - random.int(0, 3)),
  }),
};
