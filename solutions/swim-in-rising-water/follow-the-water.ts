export function swimInWater(grid: number[][]): number {
  const n = grid.length;
  // For each time, the cells to explore then.
  const waiting = Array.from({ length: n * n }, (): [row: number, column: number][] => []);
  const seen = new Set<number>();
  const meet = (row: number, column: number, time: number): void => {
    const height = grid[row]?.[column];
    if (height === undefined || seen.has(height)) return;
    seen.add(height);
    waiting[Math.max(time, height)]?.push([row, column]);
  };
  meet(0, 0, 0);
  for (const [time, cells] of waiting.entries()) {
    for (const [row, column] of cells) {
      if (row === n - 1 && column === n - 1) return time;
      meet(row - 1, column, time);
      meet(row + 1, column, time);
      meet(row, column - 1, time);
      meet(row, column + 1, time);
    }
  }
  return -1;
}
