// Wrong: it also steps diagonally, so islands that touch at a corner count as one.
function sink(grid: string[][], row: number, column: number): number {
  if (grid[row]?.[column] !== "1") return 0;
  grid[row][column] = "0";
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) sink(grid, row + down, column + across);
  }
  return 1;
}

export function numIslands(grid: string[][]): number {
  const found = grid.flatMap((cells, row) => cells.map((_, column) => sink(grid, row, column)));
  return found.reduce((sum, count) => sum + count, 0);
}
