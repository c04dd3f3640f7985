import type { Family, Random } from "kata-judge";
import { grid } from "kata-judge/generators";
import { sides, turned, winding } from "./_charts.ts";

type Board = { board: string[][] };

/** Puts a frame of X round the cells, and half the time one gap in it. */
function framed(random: Random, inside: string[][], gapRow: number): Board {
  const board = grid(inside.length + 2, (inside[0]?.length ?? 0) + 2, (r, c) => inside[r - 1]?.[c - 1] ?? "X");
  if (random.bool()) board[gapRow + 1]?.fill("O", 0, 1);
  return { board: turned(random, board) };
}

// On a random board nearly every large region reaches the edge, and by a short way.
export const families: Record<string, Family<Board>> = {
  walled(random, size) {
    const share = random.pick([0.6, 0.7, 1]);
    const inside = grid(...sides(random, Math.min(size + 1, 198)), () => (random.bool(share) ? "O" : "X"));
    return framed(random, inside, random.int(0, inside.length - 1));
  },
  snake(random, size) {
    const inside = winding(sides(random, Math.min(size + 1, 198)), "X", () => "O");
    return framed(random, inside, 0);
  },
};
