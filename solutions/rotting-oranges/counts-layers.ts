// Wrong: it returns one less than the number of layers, which is -1 for a crate with no oranges.
export function orangesRotting(grid: number[][]): number {
  let front = grid.flatMap((cells, row) => cells.flatMap((cell, column) => (cell === 2 ? [[row, column]] : [])));
  const rot = (row: number, column: number): number[][] => {
    if (grid[row]?.[column] !== 1) return [];
    grid[row][column] = 2;
    return [[row, column]];
  };
  let layers = 0;
  for (; front.length > 0; layers++) {
    front = front.flatMap(([r = 0, c = 0]) => [...rot(r - 1, c), ...rot(r + 1, c), ...rot(r, c - 1), ...rot(r, c + 1)]);
  }
  return grid.flat().includes(1) ? -1 : layers - 1;
}
