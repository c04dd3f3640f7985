const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

export function longestIncreasingPath(matrix: number[][]): number {
  const [rows, columns] = [matrix.length, (matrix[0] as number[]).length];
  const height = (row: number, column: number): number => (matrix[row] as number[])[column] as number;
  // Every climb has a cell, so 0 can stand for "not known yet".
  const known = new Int32Array(rows * columns);

  function climbFrom(row: number, column: number): number {
    const cell = row * columns + column;
    if (known[cell] === 0) {
      let onward = 0;
      for (const [down, right] of STEPS) {
        const [r, c] = [row + down, column + right];
        if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
        if (height(r, c) > height(row, column)) onward = Math.max(onward, climbFrom(r, c));
      }
      known[cell] = onward + 1;
    }
    return known[cell] as number;
  }

  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) longest = Math.max(longest, climbFrom(row, column));
  }
  return longest;
}
