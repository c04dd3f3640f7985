export function setZeroes(matrix: number[][]): void {
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  for (const [r, row] of matrix.entries()) {
    for (const c of row.keys()) {
      if (row[c] !== 0) continue;
      rows.add(r);
      columns.add(c);
    }
  }
  for (const [r, row] of matrix.entries()) {
    for (const c of row.keys()) if (rows.has(r) || columns.has(c)) row[c] = 0;
  }
}
