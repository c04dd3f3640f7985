// Wrong: the number that marks a cell for wiping may be in the input.
export function setZeroes(matrix: number[][]): void {
  const MARK = -(2 ** 31);
  for (const row of matrix) {
    const columns = [...row.keys()].filter((c) => row[c] === 0);
    if (columns.length > 0) row.fill(MARK);
    for (const other of matrix) for (const c of columns) if (other[c] !== 0) other[c] = MARK;
  }
  for (const row of matrix) for (const c of row.keys()) if (row[c] === MARK) row[c] = 0;
}
