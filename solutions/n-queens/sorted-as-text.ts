// Wrong: sort() with no comparator compares text, which puts row 10 before row 2.
export function nQueens(n: number): number[][] {
  const placements: number[][] = [];
  const stack: number[][] = [[]];
  for (let rows = stack.pop(); rows; rows = stack.pop()) {
    if (rows.length === n) placements.push(rows);
    const attacked = rows.flatMap((row, column, { length }) => [row, row + length - column, row - length + column]);
    for (let row = 1; row <= n; row++) if (!attacked.includes(row)) stack.push([...rows, row]);
  }
  return placements.sort();
}
