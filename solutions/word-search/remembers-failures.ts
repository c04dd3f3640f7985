// Wrong: a cell that failed for one path may work for another, which blocks other cells.
export function exist(board: string[][], word: string): boolean {
  const failed = new Set<string>();
  const spells = (row: number, column: number, index: number): boolean => {
    if (index === word.length) return true;
    const [cells, letter, key] = [board[row], word.charAt(index), `${row},${column},${index}`];
    if (cells?.[column] !== letter || failed.has(key)) return false;
    cells[column] = "#";
    const isFound = [-1, 1].some(
      (step) => spells(row + step, column, index + 1) || spells(row, column + step, index + 1),
    );
    cells[column] = letter;
    if (!isFound) failed.add(key);
    return isFound;
  };
  return board.some((cells, row) => cells.some((_, column) => spells(row, column, 0)));
}
