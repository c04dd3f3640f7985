import type { Family } from "kata-judge";
import { grid } from "kata-judge/generators";

export const families: Record<string, Family<{ matrix: number[][] }>> = {
  // No two cells are alike, so any that is read out of turn shows.
  "all-different"(random, size) {
    const [rows, columns] = random.shuffle([Math.min(size, 10), random.int(1, 10)]) as [number, number];
    const values = random.distinct(rows * columns, -100, 100);
    return { matrix: grid(rows, columns, (row, column) => values[row * columns + column] as number) };
  },
};
