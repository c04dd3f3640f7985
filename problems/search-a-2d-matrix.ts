import type { Family, Random } from "kata-judge";
import { grid, rising } from "kata-judge/generators";

type Search = { matrix: number[][]; target: number };

const LIMIT = 10_000;

export function valid({ matrix }: Search): true | string {
  const rises = matrix.slice(1).every((row, above) => (row[0] as number) > (matrix[above]?.at(-1) as number));
  return rises || "a row does not start above the end of the row before it";
}

/** One side is `size` long. The other is as long, or 1, or anything between. */
function someMatrix(random: Random, size: number): number[][] {
  const other = random.pick([1, size, size, random.int(1, size), random.int(1, size)]);
  const [rows, columns] = random.shuffle([size, other]) as [number, number];
  const reach = random.pick([rows * columns, LIMIT]);
  const values = rising(random, rows * columns, -reach, reach);
  const repeats = random.pick([0, 0, 0.5]);
  return grid(rows, columns, (row, column) => {
    const at = row * columns + column;
    if (column > 0 && random.bool(repeats)) values[at] = values[at - 1] as number;
    return values[at] as number;
  });
}

// Random rows hardly ever follow on from one another.
export const families: Record<string, Family<Search>> = {
  present(random, size) {
    const matrix = someMatrix(random, size);
    return { matrix, target: random.pick(random.pick(matrix)) };
  },
  "end-of-a-row"(random, size) {
    const matrix = someMatrix(random, size);
    const row = random.pick([matrix[0], matrix.at(-1), random.pick(matrix)]) as number[];
    return { matrix, target: row.at(random.int(-1, 0)) as number };
  },
  absent(random, size) {
    const matrix = someMatrix(random, size);
    const values = new Set(matrix.flat());
    const step = random.pick([-1, 1]);
    let target = random.pick(random.pick(matrix));
    while (values.has(target)) target += step;
    return { matrix, target };
  },
};
