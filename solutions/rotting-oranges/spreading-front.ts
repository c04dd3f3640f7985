type Cell = [row: number, column: number];

export function orangesRotting(grid: number[][]): number {
  let front: Cell[] = [];
  let fresh = 0;
  for (const [row, cells] of grid.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (cell === 1) fresh++;
      if (cell === 2) front.push([row, column]);
    }
  }
  let minutes = 0;
  for (; fresh > 0 && front.length > 0; minutes++) {
    const next: Cell[] = [];
    const rot = (row: number, column: number): void => {
      const cells = grid[row];
      if (cells?.[column] !== 1) return;
      cells[column] = 2;
      next.push([row, column]);
    };
    for (const [row, column] of front) {
      rot(row - 1, column);
      rot(row + 1, column);
      rot(row, column - 1);
      rot(row, column + 1);
    }
    fresh -= next.length;
    front = next;
  }
  return fresh > 0 ? -1 : minutes;
}
