import type { Family, Random } from "kata-judge";
import { grid, walk } from "kata-judge/generators";

type Input = { matrix: number[][] };

const MOST = 2 ** 31 - 1;

/** Turned and flipped at random. Square at large sizes, and often oblong at smaller ones. */
function terrain(random: Random, size: number, height: (row: number, column: number) => number): Input {
  const rows = size > 100 ? size : random.int(Math.ceil(size / 2), size);
  const isUpsideDown = random.bool();
  const cell = (row: number, column: number): number =>
    isUpsideDown ? MOST - height(row, column) : height(row, column);
  return { matrix: random.bool() ? grid(rows, size, cell) : grid(size, rows, (row, column) => cell(column, row)) };
}

// Climbs among random heights are only a few cells long.
export const families: Record<string, Family<Input>> = {
  // One climb through every cell.
  snake: (random, size) =>
    terrain(random, size, (row, column) => row * size + (row % 2 === 0 ? column : size - 1 - column)),
  // Exponentially many climbs.
  slope: (random, size) => terrain(random, size, (row, column) => row + column),
  // Climbs of different lengths meet, and some neighbours are equal.
  "rough-hill"(random, size) {
    const [top, left] = [random.int(0, size - 1), random.int(0, size - 1)];
    return terrain(random, size, (row, column) => Math.abs(row - top) + Math.abs(column - left) + random.int(0, 2));
  },
  // A climb that turns in every direction.
  winding(random, size) {
    const path = walk(random, size, size, size * size);
    const heights = new Map(path.map(([row, column], step) => [row * size + column, step]));
    return {
      matrix: grid(size, size, (row, column) => heights.get(row * size + column) ?? random.int(0, path.length)),
    };
  },
};
