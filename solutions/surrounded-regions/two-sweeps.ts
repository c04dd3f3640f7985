// Wrong: one sweep each way does not carry safety along a region that winds.
export function solve(board: string[][]): void {
  const places = board.flatMap((cells, row) => cells.map((_, column) => ({ cells, row, column })));
  for (const { cells, row, column } of [...places, ...places.toReversed()]) {
    const beside = [board[row - 1]?.[column], board[row + 1]?.[column], cells[column - 1], cells[column + 1]];
    if (cells[column] === "O" && beside.some((cell) => cell === undefined || cell === "S")) cells[column] = "S";
  }
  for (const { cells, column } of places) cells[column] = cells[column] === "S" ? "O" : "X";
}
