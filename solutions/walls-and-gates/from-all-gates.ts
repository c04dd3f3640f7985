const EMPTY = 2 ** 31 - 1;

export function wallsAndGates(rooms: number[][]): void {
  const queue: [row: number, column: number][] = [];
  for (const [row, cells] of rooms.entries()) {
    for (const column of cells.keys()) if (cells[column] === 0) queue.push([row, column]);
  }
  const reach = (row: number, column: number, distance: number): void => {
    const cells = rooms[row];
    if (cells?.[column] !== EMPTY) return;
    cells[column] = distance;
    queue.push([row, column]);
  };
  for (const [row, column] of queue) {
    const distance = (rooms[row]?.[column] as number) + 1;
    reach(row - 1, column, distance);
    reach(row + 1, column, distance);
    reach(row, column - 1, distance);
    reach(row, column + 1, distance);
  }
}
