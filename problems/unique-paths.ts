import type { Family, Random } from "kata-judge";

type Board = { m: number; n: number };

const MOST = 2 * 10 ** 9;

function fits({ m, n }: Board): boolean {
  let routes = 1;
  for (let down = 1; down < m && routes <= MOST; down++) routes = (routes * (n - 1 + down)) / down;
  return routes <= MOST;
}

export const valid = (board: Board): true | string => fits(board) || "there are more than 2 × 10⁹ routes";

function widest(m: number): number {
  let n = 1;
  while (n < 100 && fits({ m, n: n + 1 })) n++;
  return n;
}

const eitherWay = (random: Random, m: number, n: number): Board => (random.bool() ? { m, n } : { m: n, n: m });

// Most boards within the bounds have too many routes.
export const families: Record<string, Family<Board>> = {
  "any-width": (random, size) => eitherWay(random, size, random.int(1, widest(size))),
  "most-routes"(random, size) {
    const m = random.int(Math.ceil(size / 8), size);
    return eitherWay(random, m, Math.min(size, widest(m)));
  },
};
