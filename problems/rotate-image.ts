import type { Family } from "kata-judge";

export const families: Record<string, Family<{ matrix: number[][] }>> = {
  // No two cells are alike, so any that lands in the wrong place shows.
  numbered: (random, size) => ({
    matrix: random.list(size, (row) => random.list(size, (column) => row * size + column + 1)),
  }),
};
