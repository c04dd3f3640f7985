export function solve(board: string[][]): void {
  const columns = board[0]?.length ?? 0;
  const seen = new Uint8Array(board.length * columns);
  const settle = (startRow: number, startColumn: number): void => {
    const region: [row: number, column: number][] = [];
    let isSurrounded = true;
    const visit = (row: number, column: number): void => {
      const cell = board[row]?.[column];
      if (cell === undefined) isSurrounded = false;
      if (cell !== "O" || seen[row * columns + column]) return;
      seen[row * columns + column] = 1;
      region.push([row, column]);
    };
    visit(startRow, startColumn);
    for (const [row, column] of region) {
      for (const step of [-1, 1]) {
        visit(row + step, column);
        visit(row, column + step);
      }
    }
    if (isSurrounded) for (const [row, column] of region) (board[row] as string[])[column] = "X";
  };
  for (const [row, cells] of board.entries()) for (const column of cells.keys()) settle(row, column);
}
