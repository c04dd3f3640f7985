import type { Family, Random } from "kata-judge";
import { grid } from "kata-judge/generators";

type Input = { board: string[][] };
type Cell = [row: number, column: number];

const DIGITS = "123456789";
const CELLS = grid(9, 9, (row, column): Cell => [row, column]).flat();

/** For each kind of group, the number of the one that holds a cell. */
const GROUPS = {
  row: ([row]: Cell) => row,
  column: ([, column]: Cell) => column,
  box: ([row, column]: Cell) => 3 * Math.floor(row / 3) + Math.floor(column / 3),
};

const sharedGroups = (a: Cell, b: Cell): number => Object.values(GROUPS).filter((of) => of(a) === of(b)).length;

/** Part or all of a finished puzzle. */
function solvable(random: Random): string[][] {
  const order = (): number[] =>
    random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));
  const [rows, columns, digits] = [order(), order(), random.shuffle([...DIGITS])];
  const filled = random.pick([0.1, 0.4, 0.8, 1]);
  const digitAt = (row: number, column: number): string =>
    digits[(3 * row + Math.floor(row / 3) + column) % 9] as string;
  return rows.map((row) => columns.map((column) => (random.bool(filled) ? digitAt(row, column) : ".")));
}

/** Two equal digits that share one group of this kind and no other. The size picks the group, so that all nine get a turn. */
function oneClash(kind: keyof typeof GROUPS): Family<Input> {
  return (random, size) => {
    const group = random.shuffle(CELLS.filter((cell) => GROUPS[kind](cell) === size % 9));
    const first = group[0] as Cell;
    const second = group.find((cell) => sharedGroups(cell, first) === 1) as Cell;
    const digit = random.pick(DIGITS);
    const board = solvable(random).map((row) => row.map((cell) => (cell === digit ? "." : cell)));
    for (const [row, column] of [first, second]) (board[row] as string[])[column] = digit;
    return { board };
  };
}

// A random board breaks all three rules many times over.
export const families: Record<string, Family<Input>> = {
  solvable: (random) => ({ board: solvable(random) }),
  // Digits go wherever the rules let them, which soon leads to a dead end.
  "dead-end"(random) {
    const board = grid(9, 9, () => ".");
    for (const cell of random.shuffle(CELLS)) {
      const digit = random.pick(DIGITS);
      const clashes = CELLS.some((other) => board[other[0]]?.[other[1]] === digit && sharedGroups(cell, other) > 0);
      if (!clashes) (board[cell[0]] as string[])[cell[1]] = digit;
    }
    return { board };
  },
  "row-clash": oneClash("row"),
  "column-clash": oneClash("column"),
  "box-clash": oneClash("box"),
};
