import type { Family, Random } from "kata-judge";

type Chart = { grid: string[][] };

const LARGEST_DRAWN = 20;

/** Square at large sizes. Smaller ones are often oblong, either way round. */
function chart(random: Random, size: number, isLand: (row: number, column: number) => boolean): Chart {
  const other = size > 100 ? size : random.int(Math.ceil(size / 2), size);
  const isTurned = random.bool();
  const [m, n] = isTurned ? [other, size] : [size, other];
  const cell = (row: number, column: number): boolean => (isTurned ? isLand(column, row) : isLand(row, column));
  return { grid: random.list(m, (row) => random.list(n, (column) => (cell(row, column) ? "1" : "0"))) };
}

/** The corridors that a depth-first walk digs through a square, as `row * size + column`. */
function mazeCells(random: Random, size: number): Set<number> {
  const land = new Set([0]);
  for (const path = [0]; path.length > 0; ) {
    const cell = path.at(-1) as number;
    const [row, column] = [Math.floor(cell / size), cell % size];
    const steps = [row > 1 && -size, row < size - 2 && size, column > 1 && -1, column < size - 2 && 1];
    const open = steps.filter((step): step is number => step !== false && !land.has(cell + 2 * step));
    if (open.length === 0) {
      path.pop();
      continue;
    }
    const step = random.pick(open);
    land.add(cell + step).add(cell + 2 * step);
    path.push(cell + 2 * step);
  }
  return land;
}

export const families: Record<string, Family<Chart>> = {
  // The most islands.
  chequered: (random, size) => chart(random, size, (row, column) => (row + column) % 2 === 0),
  // One island, a cell wide and as long as it can be.
  snake: (random, size) =>
    chart(random, size, (row, column) => column % 2 === 0 || row === (column % 4 === 1 ? size - 1 : 0)),
  // Near this share of land, islands are at their most tangled.
  ragged: (random, size) => chart(random, size, () => random.bool(0.59)),
  // One island that winds in every direction, so that no sweep across the chart gets far along it.
  maze(random, size) {
    const land = mazeCells(random, size);
    return chart(random, size, (row, column) => land.has(row * size + column));
  },
};

export function draw({ grid }: Chart): string | undefined {
  if (grid.length > LARGEST_DRAWN || grid.some((row) => row.length > LARGEST_DRAWN)) return undefined;
  return grid.map((row) => row.map((cell) => (cell === "1" ? "#" : "·")).join(" ")).join("\n");
}
