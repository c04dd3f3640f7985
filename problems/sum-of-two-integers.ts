import type { Family } from "kata-judge";

export const families: Record<string, Family<{ a: number; b: number }>> = {
  // The carry runs through every bit, or only just fails to.
  "nearly-opposite"(random) {
    const a = random.int(-999, 999);
    return { a, b: random.pick([-1, 0, 0, 1]) - a };
  },
  "long-carry"(random) {
    const power = random.pick([1, -1]) * 2 ** random.int(1, 9);
    const step = random.pick([1, -1]);
    return random.bool(0.5) ? { a: power - step, b: step } : { a: step, b: power - step };
  },
};
