import type { Family, Random } from "kata-judge";
import { grid, walk } from "kata-judge/generators";

type Puzzle = { board: string[][]; word: string };

/** A word that is on the board, among few enough letters for many false starts. */
function planted(random: Random, size: number, letters: string): Puzzle {
  const side = (): number => random.int(Math.min(6, Math.ceil(Math.sqrt(size))), Math.min(6, size + 1));
  const [rows, columns] = [side(), side()];
  const board = grid(rows, columns, () => random.pick(letters));
  const path = walk(random, rows, columns, size);
  return { board, word: path.map(([row, column]) => board[row]?.[column]).join("") };
}

export const families: Record<string, Family<Puzzle>> = {
  present: (random, size) => planted(random, size, random.pick(["ab", "aAb", "wxyzWXYZ"])),
  "one-letter-off"(random, size) {
    const letters = random.pick(["aAb", "abcd", "wxyzWXYZ"]);
    const { board, word } = planted(random, size, letters);
    const at = random.pick([0, word.length - 1, random.int(0, word.length - 1)]);
    return { board, word: word.slice(0, at) + random.pick(letters.replace(word.charAt(at), "")) + word.slice(at + 1) };
  },
  // The word needs nearly every cell, so most paths block themselves, and a cell is reached by several before the right one.
  "tight-fit"(random, size) {
    const [rows, columns] = [random.int(2, 3), Math.min(5, Math.max(2, Math.ceil(size / 2)))];
    const board = grid(rows, columns, (): string => (random.bool(0.75) ? "e" : random.pick("st")));
    const path = random.list(6, () => walk(random, rows, columns, 15)).reduce((a, b) => (b.length > a.length ? b : a));
    return { board, word: path.map(([row, column]) => board[row]?.[column]).join("") };
  },
  // Every letter is there often enough, but the last step is onto the path itself or round the edge of the board.
  "forbidden-step"(random) {
    const [rows, columns] = [random.int(3, 6), random.int(3, 6)];
    const letters = random.shuffle([..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"]);
    const board = grid(rows, columns, (row, column) => letters[row * columns + column] as string);
    const at = (row: number, column: number): string => board[row]?.[column] ?? "";
    board[rows - 1]?.splice(-1, 1, at(0, 0));
    const loop = at(0, 0) + at(0, 1) + at(1, 1) + at(1, 0) + at(0, 0);
    const wrapped = [at(1, 0) + at(1, columns - 1), at(0, 1) + at(rows - 1, 1), at(0, columns - 1) + at(1, 0)];
    return { board, word: random.pick([loop, loop, ...wrapped]) };
  },
};
