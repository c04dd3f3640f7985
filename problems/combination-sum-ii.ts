import type { Family } from "kata-judge";

// Most random candidates are above the target, and so take no part.
export const families: Record<string, Family<{ candidates: number[]; target: number }>> = {
  "small-numbers"(random, size) {
    const largest = random.pick([3, 6, 12]);
    const candidates = random.list(size, () => random.int(1, largest));
    const total = candidates.reduce((sum, value) => sum + value);
    return { candidates, target: Math.min(30, random.int(1, total + 1)) };
  },
  // Few ways, each of which can be picked from the entries in very many ways.
  "mostly-ones": (random, size) => ({
    candidates: random.list(size, () => (random.bool(0.9) ? 1 : random.int(2, 30))),
    target: Math.min(30, size),
  }),
};
