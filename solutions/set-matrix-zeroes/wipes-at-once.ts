// Wrong: the zeros that it writes are taken for old ones later on.
export function setZeroes(matrix: number[][]): void {
  for (const row of matrix) {
    const columns = [...row.keys()].filter((c) => row[c] === 0);
    if (columns.length > 0) row.fill(0);
    for (const other of matrix) for (const c of columns) other[c] = 0;
  }
}
