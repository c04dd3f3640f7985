// Wrong: the top left cell stands for both the first row and the first column.
export function setZeroes(matrix: number[][]): void {
  const top = matrix[0] as number[];
  for (const row of matrix) {
    for (const c of row.keys()) if (row[c] === 0) row[0] = top[c] = 0;
  }
  for (const row of matrix.toReversed()) {
    for (let c = row.length - 1; c >= 0; c--) if (row[0] === 0 || top[c] === 0) row[c] = 0;
  }
}
