// Wrong: the transposition visits both halves, so each swap is undone.
export function rotate(matrix: number[][]): void {
  matrix.reverse();
  for (const [r, row] of matrix.entries()) {
    for (const [c, other] of matrix.entries()) [row[c], other[r]] = [other[r] as number, row[c] as number];
  }
}
