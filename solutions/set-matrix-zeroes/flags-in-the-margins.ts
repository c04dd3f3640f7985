export function setZeroes(matrix: number[][]): void {
  const top = matrix[0] as number[];
  const wipeTop = top.includes(0);
  const wipeLeft = matrix.some((row) => row[0] === 0);
  for (let r = 1; r < matrix.length; r++) {
    const row = matrix[r] as number[];
    for (let c = 1; c < row.length; c++) if (row[c] === 0) row[0] = top[c] = 0;
  }
  for (let r = 1; r < matrix.length; r++) {
    const row = matrix[r] as number[];
    for (let c = 1; c < row.length; c++) if (row[0] === 0 || top[c] === 0) row[c] = 0;
  }
  if (wipeTop) top.fill(0);
  if (wipeLeft) for (const row of matrix) row[0] = 0;
}
