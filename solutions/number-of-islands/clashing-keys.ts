// Wrong: its keys have no separator, so row 1, column 10 and row 11, column 0 look like one cell.
export function numIslands(grid: string[][]): number {
  const seen = new Set<string>();
  const explore = (row: number, column: number): boolean => {
    const key = `${row}${column}`;
    if (grid[row]?.[column] !== "1" || seen.has(key)) return false;
    seen.add(key);
    for (const step of [-1, 1]) {
      explore(row + step, column);
      explore(row, column + step);
    }
    return true;
  };
  return grid.flatMap((cells, row) => cells.filter((_, column) => explore(row, column))).length;
}
