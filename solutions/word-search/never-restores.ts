// Wrong: the cells of a dead end stay marked, though another path from the same start may need them.
export function exist(board: string[][], word: string): boolean {
  const spells = (row: number, column: number, index: number, seen: Set<string>): boolean => {
    if (index === word.length) return true;
    if (board[row]?.[column] !== word[index] || seen.has(`${row},${column}`)) return false;
    seen.add(`${row},${column}`);
    return [-1, 1].some(
      (step) => spells(row + step, column, index + 1, seen) || spells(row, column + step, index + 1, seen),
    );
  };
  return board.some((cells, row) => cells.some((_, column) => spells(row, column, 0, new Set())));
}
