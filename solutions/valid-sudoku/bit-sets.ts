export function isValidSudoku(board: string[][]): boolean {
  // The digits seen in the 9 rows, then the 9 columns, then the 9 boxes.
  const seen = new Array<number>(27).fill(0);
  for (const [row, cells] of board.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (cell === ".") continue;
      const bit = 1 << Number(cell);
      const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
      for (const group of [row, 9 + column, 18 + box]) {
        if ((seen[group] as number) & bit) return false;
        (seen[group] as number) |= bit;
      }
    }
  }
  return true;
}
