// Wrong: one sweep each way is enough on an open floor, but not where the way winds round walls.
export function wallsAndGates(rooms: number[][]): void {
  const places = rooms.flatMap((cells, row) => cells.map((_, column) => ({ cells, row, column })));
  for (const { cells, row, column } of [...places, ...places.toReversed()]) {
    for (const other of [rooms[row - 1]?.[column], rooms[row + 1]?.[column], cells[column - 1], cells[column + 1]]) {
      if (other !== undefined && other >= 0) cells[column] = Math.min(cells[column] as number, other + 1);
    }
  }
}
