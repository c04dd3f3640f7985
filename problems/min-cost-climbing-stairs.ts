import type { Family } from "kata-judge";

export const families: Record<string, Family<{ cost: number[] }>> = {
  // A table that takes a total of 0 for "not known yet" remembers nothing here.
  "nearly-free"(random, size) {
    const dear = random.int(0, size);
    return { cost: random.list(size + 1, (step) => (step === dear ? random.int(1, 999) : 0)).slice(0, 1000) };
  },
  "cheap-or-dear": (random, size) => ({
    cost: random.list(Math.max(2, size), () => (random.bool() ? random.int(0, 3) : random.int(900, 999))),
  }),
};
