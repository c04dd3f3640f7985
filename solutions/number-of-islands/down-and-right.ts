// Wrong: it floods only down and to the right, though an island can bend back up or to the left.
export function numIslands(grid: string[][]): number {
  const sink = (row: number, column: number): boolean => {
    if (grid[row]?.[column] !== "1") return false;
    grid[row][column] = "0";
    sink(row + 1, column);
    sink(row, column + 1);
    return true;
  };
  return grid.flatMap((cells, row) => cells.filter((_, column) => sink(row, column))).length;
}
