import type { Family, Random } from "kata-judge";
import { grid, type Pair } from "kata-judge/generators";
import { sides, turned, winding } from "./_charts.ts";

type Island = { heights: number[][] };

/** A fresh search from every cell is an accepted method, so the islands stay within its reach. */
const MOST_VISITS = 1_000_000;
const CLIFF = 2 ** 31 - 1;

export function valid({ heights }: Island): true | string {
  const width = (heights[0]?.length ?? 0) + 1;
  const framed = new Int32Array((heights.length + 2) * width).fill(CLIFF);
  for (const [row, cells] of heights.entries()) framed.set(cells, (row + 1) * width);
  const steps = [1, -1, width, -width];
  const lastStart = new Int32Array(framed.length);
  let visits = 0;
  for (let start = width; start < framed.length; start++) {
    if (framed[start] === CLIFF) continue;
    lastStart[start] = start;
    for (const stack = [start]; stack.length > 0; visits++) {
      const cell = stack.pop() as number;
      for (const step of steps) {
        if (lastStart[cell + step] === start || (framed[cell + step] as number) > (framed[cell] as number)) continue;
        lastStart[cell + step] = start;
        stack.push(cell + step);
      }
    }
    if (visits > MOST_VISITS) return "following the water from every cell may visit at most 1,000,000 cells in all";
  }
  return true;
}

/** Where water runs far, a larger island would not be valid. */
const sidesUpTo = (random: Random, size: number, longest: number): Pair => sides(random, Math.min(size, longest));

// On random heights water gets only a few cells far.
export const families: Record<string, Family<Island>> = {
  // Tangled level ground, across which water runs in every direction.
  plateaus: (random, size) => ({
    heights: grid(...sidesUpTo(random, size, 34), () => random.pick([0, 1, 1, 1, 1, 2])),
  }),
  // A hill with bumps, so that water runs far, and by many routes.
  hill(random, size) {
    const [rows, columns] = sidesUpTo(random, size, 44);
    const [top, left] = [random.int(0, rows - 1), random.int(0, columns - 1)];
    const slope = (row: number, column: number): number => 2 * size - Math.abs(row - top) - Math.abs(column - left);
    const heights = grid(rows, columns, (row, column) => slope(row, column) + random.pick([0, 0, 0, 1, 2, 3]));
    return { heights: turned(random, heights) };
  },
  // A river that winds between high banks, and whose only mouth is at a corner. Two corners touch both oceans.
  river(random, size) {
    const [bank, fall] = [100_000, random.int(0, 1)];
    const inland = winding(sidesUpTo(random, size, 30), bank, (step) => fall * step);
    const heights = grid(inland.length + 2, (inland[0]?.length ?? 0) + 2, (r, c) => inland[r - 1]?.[c - 1] ?? bank);
    for (const cells of heights.slice(0, 2)) cells[0] = 0;
    return { heights: turned(random, heights) };
  },
};
