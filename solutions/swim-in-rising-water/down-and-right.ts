// Wrong: it moves only down and to the right, though the best route may turn back.
export function swimInWater(grid: number[][]): number {
  const times = grid.map((_, column) => (column === 0 ? 0 : Infinity));
  for (const cells of grid) {
    for (const [column, height] of cells.entries()) {
      times[column] = Math.max(height, Math.min(times[column] as number, times[column - 1] ?? Infinity));
    }
  }
  return times.at(-1) as number;
}
