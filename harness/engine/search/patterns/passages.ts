import type { Random } from "../../../problem/model/hooks.ts";
import { positionsUpTo } from "../subject.ts";

/** Drawings on a grid, each as the open cells in the order in which a walk from the first meets them. */

export interface Floor {
  rows: number;
  columns: number;
  random: Random;
  noise: Random;
}

/** Cells are numbered row by row. */
type Drawing = (floor: Floor) => number[];

function cellsWhere({ rows, columns }: Floor, isOpen: (row: number, column: number) => boolean): number[] {
  return positionsUpTo(rows * columns).filter((cell) => isOpen(Math.floor(cell / columns), cell % columns));
}

function neighboursOf({ rows, columns }: Floor, cell: number, step = 1): number[] {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const found: number[] = [];
  if (column + step < columns) found.push(cell + step);
  if (row + step < rows) found.push(cell + step * columns);
  if (column >= step) found.push(cell - step);
  if (row >= step) found.push(cell - step * columns);
  return found;
}

/** Nearest first, and one part after another. */
function byDistance(floor: Floor, cells: number[]): number[] {
  const waiting = new Uint8Array(floor.rows * floor.columns);
  for (const cell of cells) waiting[cell] = 1;
  const order: number[] = [];
  const meet = (cell: number): void => {
    if (waiting[cell]) order.push(cell);
    waiting[cell] = 0;
  };
  let done = 0;
  for (const start of cells)
    for (meet(start); done < order.length; ) neighboursOf(floor, order[done++] as number).forEach(meet);
  return order;
}

/** A walk that goes back only when it is stuck. With a step of 2 it leaves walls between its lanes. */
function tunnel(floor: Floor, step: number, choose: (ways: number[], ahead: number) => number): number[] {
  const isDug = new Uint8Array(floor.rows * floor.columns).fill(1, 0, 1);
  const [order, path] = [[0], [0]];
  for (let cell = path.at(-1); cell !== undefined; cell = path.at(-1)) {
    const ways = neighboursOf(floor, cell, step).filter((next) => !isDug[next]);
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

const snake: Drawing = (floor) =>
  tunnel(floor, floor.random.pick([1, 2, 2]), (ways) => ways.reduce((a, b) => Math.min(a, b)));

const spiral: Drawing = (floor) =>
  tunnel(floor, floor.random.pick([1, 2, 2]), (ways, ahead) => (ways.includes(ahead) ? ahead : (ways[0] as number)));

const maze: Drawing = (floor) => tunnel(floor, floor.random.pick([1, 2, 2, 2]), (ways) => floor.noise.pick(ways));

/** Staircases, joined at alternate ends, so that the way turns at every step. */
const slantingSnake: Drawing = (floor) => {
  const { rows, columns } = floor;
  const isOpen = (row: number, column: number): boolean => {
    const [lane, isTopOrRight] = [row + column, row === 0 || column === columns - 1];
    const isBottomOrLeft = column === 0 || row === rows - 1;
    return lane % 3 < 2 || (Math.floor(lane / 3) % 2 === 0 ? isTopOrRight : isBottomOrLeft);
  };
  return byDistance(floor, cellsWhere(floor, isOpen));
};

/** An H-tree, entered from the corner: as many cells as can be lie at the same distance. */
const branching: Drawing = (floor) => {
  const { rows, columns } = floor;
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
  return byDistance(floor, cells);
};

const texture: Drawing = (floor) => {
  const { rows, columns, random, noise } = floor;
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
  return byDistance(floor, cellsWhere(floor, random.pick(textures)));
};

export const DRAWINGS: Drawing[] = [snake, spiral, maze, slantingSnake, branching, texture, texture];
