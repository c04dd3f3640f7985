import type { Family, Random } from "kata-judge";
import { grid, walk } from "kata-judge/generators";

type Puzzle = { board: string[][]; words: string[] };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const WIDEST = 12;
const LONGEST = 10;

const sideFor = (size: number): number => Math.min(WIDEST, 1 + Math.ceil(Math.sqrt(size)));

/** `vary` turns the letters along a path into words. */
function alongPaths(random: Random, size: number, vary: (word: string, letters: string) => string[]): Puzzle {
  const side = sideFor(size);
  const [rows, columns] = random.shuffle([side, random.pick([side, random.int(1, side)])]) as [number, number];
  const letters = random.pick(size > 100 ? ["abcxyz", LETTERS] : ["az", "abz", "abcxyz", LETTERS]);
  const board = grid(rows, columns, () => random.pick(letters));
  const traced = (): string =>
    walk(random, rows, columns, random.pick([LONGEST, random.int(1, LONGEST), random.int(1, LONGEST)]))
      .map(([row, column]) => board[row]?.[column])
      .join("");
  const words = random.list(Math.min(size, 1000), () => vary(traced(), letters)).flat();
  return { board, words: [...new Set(words.map((word) => word.slice(-LONGEST)))] };
}

// A random word of more than two letters is hardly ever on the board.
export const families: Record<string, Family<Puzzle>> = {
  // One word is often the beginning of another, or its reverse.
  present: (random, size) =>
    alongPaths(random, size, (word) =>
      random.shuffle([word, random.pick([word.slice(0, random.int(1, word.length)), [...word].reverse().join("")])]),
    ),
  // A word steps back onto a cell that it has used, has a wrong last letter, or leaves one out.
  "near-misses": (random, size) =>
    alongPaths(random, size, (word, letters) => [
      random.pick([
        word,
        word + word.at(word.length > 1 ? -2 : -1),
        word + word.at(word.length > 3 ? -4 : 0),
        word.slice(0, -1) + random.pick(letters),
        word.slice(0, 1) + word.slice(2),
      ]),
    ]),
  // Searching for the words one at a time walks every path of the shared beginning again for each.
  "shared-beginning"(random, size) {
    const side = sideFor(size);
    const board = grid(side, side, (row, column) => ((row + column) % 2 === 0 ? "a" : "b"));
    const beginning = "abababa".slice(0, size > 3000 ? 7 : random.int(1, 4));
    const words = random.list(size, () => beginning + random.string(3, random.pick(["abc", LETTERS, LETTERS])));
    return { board, words: [...new Set(words)] };
  },
};
