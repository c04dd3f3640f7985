// Wrong: it passes the count down each branch, and so measures the longest branch instead of the island.
export function maxAreaOfIsland(grid: number[][]): number {
  let largest = 0;
  const sink = (row: number, column: number, area: number): void => {
    if (grid[row]?.[column] !== 1) return;
    grid[row][column] = 0;
    largest = Math.max(largest, area);
    for (const step of [-1, 1]) {
      sink(row + step, column, area + 1);
      sink(row, column + step, area + 1);
    }
  };
  for (const [row, cells] of grid.entries()) for (const column of cells.keys()) sink(row, column, 1);
  return largest;
}
