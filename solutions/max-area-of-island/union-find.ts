export function maxAreaOfIsland(grid: number[][]): number {
  const width = grid[0]?.length ?? 0;
  const areas = grid.flat();
  const parents = [...areas.keys()];
  const rootOf = (cell: number): number => {
    if (parents[cell] !== cell) parents[cell] = rootOf(parents[cell] as number);
    return parents[cell] as number;
  };
  const join = (cell: number, other: number): void => {
    const [a, b] = [rootOf(cell), rootOf(other)];
    if (a === b) return;
    parents[a] = b;
    areas[b] = (areas[a] as number) + (areas[b] as number);
  };
  for (const [row, cells] of grid.entries()) {
    for (const [column, land] of cells.entries()) {
      const cell = row * width + column;
      if (land && cells[column - 1]) join(cell, cell - 1);
      if (land && grid[row - 1]?.[column]) join(cell, cell - width);
    }
  }
  return Math.max(...areas);
}
