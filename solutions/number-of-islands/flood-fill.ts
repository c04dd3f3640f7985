export function numIslands(grid: string[][]): number {
  const sunk: [row: number, column: number][] = [];
  const sink = (row: number, column: number): boolean => {
    const cells = grid[row];
    if (cells?.[column] !== "1") return false;
    cells[column] = "0";
    sunk.push([row, column]);
    return true;
  };
  let islands = 0;
  for (const [startRow, cells] of grid.entries()) {
    for (const startColumn of cells.keys()) {
      if (sink(startRow, startColumn)) islands++;
      for (let cell = sunk.pop(); cell; cell = sunk.pop()) {
        const [row, column] = cell;
        sink(row - 1, column);
        sink(row + 1, column);
        sink(row, column - 1);
        sink(row, column + 1);
      }
    }
  }
  return islands;
}
