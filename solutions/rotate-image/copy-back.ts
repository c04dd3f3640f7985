export function rotate(matrix: number[][]): void {
  const bottomUp = matrix.map((row) => [...row]).reverse();
  for (const [r, row] of matrix.entries()) {
    for (const [c, source] of bottomUp.entries()) row[c] = source[r] as number;
  }
}
