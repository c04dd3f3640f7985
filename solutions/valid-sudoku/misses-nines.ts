// Wrong: nine sets of bits are kept in bytes, which have room for only eight digits.
export function isValidSudoku(board: string[][]): boolean {
  const seen = new Uint8Array(27);
  for (const [row, cells] of board.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (cell === ".") continue;
      const bit = 1 << (Number(cell) - 1);
      for (const group of [row, 9 + column, 18 + 3 * Math.floor(row / 3) + Math.floor(column / 3)]) {
        if ((seen[group] as number) & bit) return false;
        (seen[group] as number) |= bit;
      }
    }
  }
  return true;
}
