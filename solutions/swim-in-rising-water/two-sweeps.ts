// Wrong: sweeping twice in each direction is not enough for a route that turns back many times.
export function swimInWater(grid: number[][]): number {
  const cells = grid.map((line, row) =>
    line.map((height, column) => ({ row, column, height, time: row + column === 0 ? height : Infinity })),
  );
  const sweep = [...cells.flat(), ...cells.flat().reverse()];
  for (const cell of [...sweep, ...sweep]) {
    for (const step of [-1, 1]) {
      for (const other of [cells[cell.row + step]?.[cell.column], cells[cell.row]?.[cell.column + step]]) {
        if (other) cell.time = Math.min(cell.time, Math.max(cell.height, other.time));
      }
    }
  }
  return cells.at(-1)?.at(-1)?.time as number;
}
