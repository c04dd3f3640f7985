type Cell = [row: number, column: number];

export function pacificAtlantic(heights: number[][]): number[][] {
  const [rows, columns] = [heights.length, heights[0]?.length ?? 0];
  const drainingTo = (coastRow: number, coastColumn: number): boolean[] => {
    const reached = new Array<boolean>(rows * columns).fill(false);
    const queue: Cell[] = [];
    const climb = (row: number, column: number, from: number): void => {
      const height = heights[row]?.[column];
      if (height === undefined || height < from || reached[row * columns + column]) return;
      reached[row * columns + column] = true;
      queue.push([row, column]);
    };
    for (let row = 0; row < rows; row++) climb(row, coastColumn, 0);
    for (let column = 0; column < columns; column++) climb(coastRow, column, 0);
    for (const [row, column] of queue) {
      const height = heights[row]?.[column] as number;
      climb(row - 1, column, height);
      climb(row + 1, column, height);
      climb(row, column - 1, height);
      climb(row, column + 1, height);
    }
    return reached;
  };
  const [pacific, atlantic] = [drainingTo(0, 0), drainingTo(rows - 1, columns - 1)];
  const both: Cell[] = [];
  for (const cell of pacific.keys()) {
    if (pacific[cell] && atlantic[cell]) both.push([Math.floor(cell / columns), cell % columns]);
  }
  return both;
}
