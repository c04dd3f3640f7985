export function rotate(matrix: number[][]): void {
  for (const [r, row] of matrix.entries()) {
    for (let c = 0; c < r; c++) {
      const mirror = matrix[c] as number[];
      [row[c], mirror[r]] = [mirror[r] as number, row[c] as number];
    }
  }
  for (const row of matrix) row.reverse();
}
