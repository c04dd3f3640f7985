import type { Random } from "kata-judge";
import { corridor, grid, type Pair } from "kata-judge/generators";

/** Rows and columns, of which the larger is `size`. */
export function sides(random: Random, size: number): Pair {
  return random.shuffle([size, random.pick([size, random.int(Math.ceil(size / 2), size)])]) as Pair;
}

/** Mirrored or turned at random, so that no direction of search is favoured. */
export function turned<T>(random: Random, cells: T[][]): T[][] {
  const upright = random.bool() ? cells : cells.toReversed();
  const mirrored = random.bool() ? upright : upright.map((row) => row.toReversed());
  return random.bool() ? mirrored : grid(cells[0]?.length ?? 0, cells.length, (r, c) => mirrored[c]?.[r] as T);
}

/** A grid of walls with one winding corridor, whose cells are made from their place along it. */
export function winding<T>([rows, columns]: Pair, wall: T, cell: (step: number, length: number) => T): T[][] {
  const cells = grid(rows, columns, () => wall);
  const path = corridor(rows, columns);
  for (const [step, [row, column]] of path.entries()) (cells[row] as T[])[column] = cell(step, path.length);
  return cells;
}
