export function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const rows: string[] = [];
  const [columns, sums, differences] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const place = (row: number): void => {
    if (row === n) {
      boards.push([...rows]);
      return;
    }
    for (let column = 0; column < n; column++) {
      if (columns.has(column) || sums.has(row + column) || differences.has(row - column)) continue;
      columns.add(column);
      sums.add(row + column);
      differences.add(row - column);
      rows.push(`${".".repeat(column)}Q`.padEnd(n, "."));
      place(row + 1);
      rows.pop();
      columns.delete(column);
      sums.delete(row + column);
      differences.delete(row - column);
    }
  };
  place(0);
  return boards;
}
