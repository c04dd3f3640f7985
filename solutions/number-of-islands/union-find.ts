export function numIslands(grid: string[][]): number {
  const width = grid[0]?.length ?? 0;
  const parents = new Int32Array(grid.length * width).map((_, cell) => cell);
  const rootOf = (start: number): number => {
    let cell = start;
    while (parents[cell] !== cell) {
      parents[cell] = parents[parents[cell] as number] as number;
      cell = parents[cell] as number;
    }
    return cell;
  };
  let islands = 0;
  const join = (cell: number, other: number): void => {
    if (rootOf(cell) === rootOf(other)) return;
    parents[rootOf(cell)] = rootOf(other);
    islands--;
  };
  for (const [row, cells] of grid.entries()) {
    for (let column = 0; column < width; column++) {
      if (cells[column] !== "1") continue;
      const cell = row * width + column;
      islands++;
      if (cells[column - 1] === "1") join(cell, cell - 1);
      if (grid[row - 1]?.[column] === "1") join(cell, cell - width);
    }
  }
  return islands;
}
