import type { Family, Random } from "kata-judge";
import { grid } from "kata-judge/generators";
import { winding } from "./_charts.ts";

type Field = { grid: number[][] };

export function valid({ grid: heights }: Field): true | string {
  return new Set(heights.flat()).size === heights.length ** 2 || "the heights must all differ";
}

/** Heights from 0 up, in the order of the given levels. Half the time it is mirrored across the diagonal. */
function ranked(random: Random, levels: number[][]): Field {
  const n = levels.length;
  const cells = levels.flat().map((level) => ({ level, height: 0 }));
  for (const [height, cell] of cells.toSorted((a, b) => a.level - b.level).entries()) cell.height = height;
  const [down, across] = random.bool() ? [n, 1] : [1, n];
  return { grid: grid(n, n, (row, column) => cells[row * down + column * across]?.height ?? 0) };
}

/** Otherwise a corner is often the highest cell of the route, and the rest does not matter. */
function lowCorners(random: Random, levels: number[][]): Field {
  levels[0]?.fill(random() / 10, 0, 1);
  levels.at(-1)?.fill(random() / 10, -1);
  return ranked(random, levels);
}

// Random heights hardly ever all differ.
export const families: Record<string, Family<Field>> = {
  shuffled: (random, size) => ranked(random, grid(size, size, random)),
  "low-corners": (random, size) => lowCorners(random, grid(size, size, random)),
  // A valley that winds to and fro.
  valley(random, size) {
    const levels = winding([size, size], 1, () => 0).map((cells) => cells.map((level) => level + random()));
    return lowCorners(random, levels);
  },
  // A ridge from side to side, so that the answer is among the highest cells.
  ridge(random, size) {
    const at = random.int(0, size - 1);
    return lowCorners(
      random,
      grid(size, size, (row) => Number(row === at) + random()),
    );
  },
};
