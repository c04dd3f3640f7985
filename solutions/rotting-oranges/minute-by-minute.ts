export function orangesRotting(grid: number[][]): number {
  for (let [crate, minutes] = [grid, 0]; ; minutes++) {
    if (!crate.flat().includes(1)) return minutes;
    const touchesRot = (row: number, column: number): boolean =>
      [-1, 1].some((step) => crate[row + step]?.[column] === 2 || crate[row]?.[column + step] === 2);
    const next = crate.map((cells, row) =>
      cells.map((cell, column) => (cell === 1 && touchesRot(row, column) ? 2 : cell)),
    );
    if (next.join() === crate.join()) return -1;
    crate = next;
  }
}
