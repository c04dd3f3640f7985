// Wrong: it avoids only the cell that it has just left, so a path can meet itself round a loop.
export function exist(board: string[][], word: string): boolean {
  const spells = (row: number, column: number, index: number, down: number, across: number): boolean => {
    if (index === word.length) return true;
    if (board[row]?.[column] !== word[index]) return false;
    return [-1, 1].some(
      (step) =>
        (step !== -down && spells(row + step, column, index + 1, step, 0)) ||
        (step !== -across && spells(row, column + step, index + 1, 0, step)),
    );
  };
  return board.some((cells, row) => cells.some((_, column) => spells(row, column, 0, 0, 0)));
}
