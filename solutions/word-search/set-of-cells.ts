export function exist(board: string[][], word: string): boolean {
  const width = board[0]?.length ?? 0;
  const path = new Set<number>();
  const spells = (row: number, column: number): boolean => {
    const cell = row * width + column;
    if (board[row]?.[column] !== word[path.size] || path.has(cell)) return false;
    if (path.size === word.length - 1) return true;
    path.add(cell);
    const isFound = [-1, 1].some((step) => spells(row + step, column) || spells(row, column + step));
    path.delete(cell);
    return isFound;
  };
  return board.some((cells, row) => cells.some((_, column) => spells(row, column)));
}
