import type { Random } from "../../../problem/model/hooks.ts";
import { positionsUpTo } from "../rows.ts";

/** Drawings on a grid, each as the open cells in the order in which a walk from the first meets them. */

interface Area {
  rows: number;
  columns: number;
  random: Random;
  noise: Random;
}

/** Cells are numbered row by row. */
type Drawing = (area: Area) => number[];

function cellsWhere({ rows, columns }: Area, isOpen: (row: number, column: number) => boolean): number[] {
  return positionsUpTo(rows * columns).filter((cell) => isOpen(Math.floor(cell / columns), cell % columns));
}

function neighboursOf({ rows, columns }: Area, cell: number, step = 1): number[] {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const found: number[] = [];
  if (column + step < columns) found.push(cell + step);
  if (row + step < rows) found.push(cell + step * columns);
  if (column >= step) found.push(cell - step);
  if (row >= step) found.push(cell - step * columns);
  return found;
}

/** Nearest first, and one part after another. */
function byDistance(area: Area, cells: number[]): number[] {
  const waiting = new Uint8Array(area.rows * area.columns);
  for (const cell of cells) waiting[cell] = 1;
  const order: number[] = [];
  const meet = (cell: number): void => {
    if (waiting[cell]) order.push(cell);
    waiting[cell] = 0;
  };
  let done = 0;
  for (const start of cells)
    for (meet(start); done < order.length; ) neighboursOf(area, order[done++] as number).forEach(meet);
  return order;
}

/** A walk that goes back only when it is stuck. With a step of 2 it leaves walls between its lanes. */
function tunnel(area: Area, step: number, choose: (ways: number[], ahead: number) => number): number[] {
  const isDug = new Uint8Array(area.rows * area.columns).fill(1, 0, 1);
  const [order, path] = [[0], [0]];
  for (let cell = path.at(-1); cell !== undefined; cell = path.at(-1)) {
    const ways = neighboursOf(area, cell, step).filter((next) => !isDug[next]);
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    const next = choose(ways, 2 * cell - (path.at(-2) ?? cell));
    isDug[next] = 1;
    if (step === 2) order.push((cell + next) / 2);
    order.push(next);
    path.push(next);
  }
  return order;
}

const snake: Drawing = (area) =>
  tunnel(area, area.random.pick([1, 2, 2]), (ways) => ways.reduce((a, b) => Math.min(a, b)));

const spiral: Drawing = (area) =>
  tunnel(area, area.random.pick([1, 2, 2]), (ways, ahead) => (ways.includes(ahead) ? ahead : (ways[0] as number)));

const maze: Drawing = (area) => tunnel(area, area.random.pick([1, 2, 2, 2]), (ways) => area.noise.pick(ways));

/** Staircases, joined at alternate ends, so that the way turns at every step. */
const slantingSnake: Drawing = (area) => {
  const { rows, columns } = area;
  const isOpen = (row: number, column: number): boolean => {
    const [lane, isTopOrRight] = [row + column, row === 0 || column === columns - 1];
    const isBottomOrLeft = column === 0 || row === rows - 1;
    return lane % 3 < 2 || (Math.floor(lane / 3) % 2 === 0 ? isTopOrRight : isBottomOrLeft);
  };
  return byDistance(area, cellsWhere(area, isOpen));
};

/** An H-tree, entered from the corner: as many cells as can be lie at the same distance. */
const branching: Drawing = (area) => {
  const { rows, columns } = area;
  const [tall, wide] = [rows - 1, columns - 1].map((side) => 2 ** Math.floor(Math.log2(Math.max(1, side)))) as [
    number,
    number,
  ];
  const cells: number[] = [];
  const line = (row: number, column: number, down: number, across: number): void => {
    for (let at = -down - across; at <= down + across; at++)
      cells.push((row + (down ? at : 0)) * columns + column + (across ? at : 0));
  };
  const branch = (row: number, column: number, arm: number): void => {
    if (arm < 1) return;
    line(row, column, 0, arm);
    for (const side of [-arm, arm]) {
      line(row, column + side, arm, 0);
      for (const end of [-arm, arm]) if (arm > 2) branch(row + end, column + side, arm / 2);
    }
  };
  const half = Math.min(tall, wide) >> 1;
  for (let row = 0; row <= half; row++) cells.push(row * columns + half);
  branch(half, half, half >> 1);
  return byDistance(area, cells);
};

const texture: Drawing = (area) => {
  const { rows, columns, random, noise } = area;
  const [period, density] = [random.pick([2, 2, 3, 5]), random.pick([0.02, 0.4, 0.6, 0.65, 0.8, 0.98])];
  const textures: ((row: number, column: number) => boolean)[] = [
    () => true,
    () => noise.bool(density),
    () => noise.bool(density),
    (row, column) => (row + column) % period > 0,
    (row, column) => row === 0 || column % period === 0,
    (row, column) => row % period === 0 || column % period === 0,
    (row, column) => Math.min(row, column, rows - 1 - row, columns - 1 - column) % period === 0,
  ];
  return byDistance(area, cellsWhere(area, random.pick(textures)));
};

export const DRAWINGS: Drawing[] = [snake, spiral, maze, slantingSnake, branching, texture, texture];
