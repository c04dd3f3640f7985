// Wrong: the first rotten orange claims all that it can reach, even oranges that are nearer to another.
export function orangesRotting(grid: number[][]): number {
  const sources = grid.flatMap((cells, row) => cells.flatMap((cell, column) => (cell === 2 ? [[row, column, 0]] : [])));
  let minutes = 0;
  for (const source of sources) {
    const queue = [source];
    const rot = (row: number, column: number, minute: number): void => {
      if (grid[row]?.[column] !== 1) return;
      grid[row][column] = 2;
      minutes = Math.max(minutes, minute);
      queue.push([row, column, minute]);
    };
    for (const [row = 0, column = 0, minute = 0] of queue) {
      for (const step of [-1, 1]) {
        rot(row + step, column, minute + 1);
        rot(row, column + step, minute + 1);
      }
    }
  }
  return grid.flat().includes(1) ? -1 : minutes;
}
