// Wrong: it searches from one gate at a time, and a room keeps the distance from the first gate that reaches it.
export function wallsAndGates(rooms: number[][]): void {
  const gates = rooms.flatMap((cells, row) => cells.flatMap((cell, column) => (cell === 0 ? [[row, column, 0]] : [])));
  for (const gate of gates) {
    const queue = [gate];
    const reach = (row: number, column: number, distance: number): void => {
      if (rooms[row]?.[column] !== 2 ** 31 - 1) return;
      rooms[row][column] = distance;
      queue.push([row, column, distance]);
    };
    for (const [row = 0, column = 0, distance = 0] of queue) {
      for (const step of [-1, 1]) {
        reach(row + step, column, distance + 1);
        reach(row, column + step, distance + 1);
      }
    }
  }
}
