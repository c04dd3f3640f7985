export function maxAreaOfIsland(grid: number[][]): number {
  const sink = (row: number, column: number): number => {
    const cells = grid[row];
    if (cells?.[column] !== 1) return 0;
    cells[column] = 0;
    return 1 + sink(row - 1, column) + sink(row + 1, column) + sink(row, column - 1) + sink(row, column + 1);
  };
  let largest = 0;
  for (const [row, cells] of grid.entries()) {
    for (const column of cells.keys()) largest = Math.max(largest, sink(row, column));
  }
  return largest;
}
