// Wrong: it spreads only down and to the right, though an island can bend back.
export function maxAreaOfIsland(grid: number[][]): number {
  const sink = (row: number, column: number): number => {
    if (grid[row]?.[column] !== 1) return 0;
    grid[row][column] = 0;
    return 1 + sink(row + 1, column) + sink(row, column + 1);
  };
  return Math.max(...grid.flatMap((cells, row) => cells.map((_, column) => sink(row, column))));
}
