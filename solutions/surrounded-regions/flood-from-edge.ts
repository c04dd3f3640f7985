export function solve(board: string[][]): void {
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  const stack: [row: number, column: number][] = [];
  const save = (row: number, column: number): void => {
    const cells = board[row];
    if (cells?.[column] !== "O") return;
    cells[column] = "S";
    stack.push([row, column]);
  };
  for (let row = 0; row < rows; row++) {
    save(row, 0);
    save(row, columns - 1);
  }
  for (let column = 0; column < columns; column++) {
    save(0, column);
    save(rows - 1, column);
  }
  for (let cell = stack.pop(); cell; cell = stack.pop()) {
    const [row, column] = cell;
    save(row - 1, column);
    save(row + 1, column);
    save(row, column - 1);
    save(row, column + 1);
  }
  for (const cells of board) {
    for (const column of cells.keys()) cells[column] = cells[column] === "S" ? "O" : "X";
  }
}
