import type { Family, Random } from "kata-judge";
import { grid } from "kata-judge/generators";

const [LOWEST, HIGHEST] = [-(2 ** 31), 2 ** 31 - 1];

/** A matrix with a few zeros, and otherwise what `value` gives. */
function withZeros(random: Random, size: number, value: () => number, onMargin = false): { matrix: number[][] } {
  const side = Math.min(size, 200);
  const [rows, columns] = random.shuffle([side, random.int(Math.ceil(side / 2), side)]) as [number, number];
  const matrix = grid(rows, columns, () => value() || 1);
  for (let left = random.int(1, random.pick([2, side])); left > 0; left--) {
    (matrix[random.int(0, rows - 1)] as number[])[random.int(0, columns - 1)] = 0;
  }
  if (onMargin) {
    const [row, column] = random.bool(0.5) ? [0, random.int(0, columns - 1)] : [random.int(0, rows - 1), 0];
    (matrix[row] as number[])[column] = 0;
  }
  return { matrix };
}

// Random values give no zeros at all, or so many that everything is wiped.
export const families: Record<string, Family<{ matrix: number[][] }>> = {
  "few-zeros": (random, size) => withZeros(random, size, () => random.int(-9, 99)),
  "zero-on-the-margin": (random, size) => withZeros(random, size, () => random.int(1, 9), true),
  // The values that a solution is likely to take for a mark of its own.
  "tempting-marks": (random, size) =>
    withZeros(random, size, () => random.pick([LOWEST, LOWEST + 1, -1, 1, 2, HIGHEST - 1, HIGHEST])),
};
