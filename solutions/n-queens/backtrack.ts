export function nQueens(n: number): number[][] {
  const placements: number[][] = [];
  const rows: number[] = [];
  const isFree = (row: number): boolean =>
    rows.every((other, column) => other !== row && Math.abs(other - row) !== rows.length - column);
  const extend = (): void => {
    if (rows.length === n) placements.push([...rows]);
    for (let row = 1; row <= n; row++) {
      if (!isFree(row)) continue;
      rows.push(row);
      extend();
      rows.pop();
    }
  };
  extend();
  return placements;
}
