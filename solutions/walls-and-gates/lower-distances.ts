export function wallsAndGates(rooms: number[][]): void {
  const spread = (row: number, column: number, distance: number): void => {
    const cells = rooms[row];
    if (!cells || (cells[column] ?? -1) < distance) return;
    cells[column] = distance;
    spread(row, column + 1, distance + 1);
    spread(row + 1, column, distance + 1);
    spread(row, column - 1, distance + 1);
    spread(row - 1, column, distance + 1);
  };
  for (const [row, cells] of rooms.entries()) {
    for (const column of cells.keys()) if (cells[column] === 0) spread(row, column, 0);
  }
}
