import type { Family } from "kata-judge";
import { grid } from "kata-judge/generators";
import { sides, turned } from "./_charts.ts";

// On random heights water gets only a few cells far.
export const families: Record<string, Family<{ heights: number[][] }>> = {
  // Tangled level ground, across which water runs in every direction.
  plateaus: (random, size) => ({ heights: grid(...sides(random, size), () => random.pick([0, 1, 1, 1, 1, 2])) }),
  // A hill with bumps, so that water runs far, and by many routes.
  hill(random, size) {
    const [rows, columns] = sides(random, size);
    const [top, left] = [random.int(0, rows - 1), random.int(0, columns - 1)];
    const slope = (row: number, column: number): number => 2 * size - Math.abs(row - top) - Math.abs(column - left);
    const heights = grid(rows, columns, (row, column) => slope(row, column) + random.pick([0, 0, 0, 1, 2, 3]));
    return { heights: turned(random, heights) };
  },
};
