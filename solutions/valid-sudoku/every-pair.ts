const sameThird = (a: number, b: number): boolean => Math.floor(a / 3) === Math.floor(b / 3);

export function isValidSudoku(board: string[][]): boolean {
  const filled = board
    .flatMap((cells, row) => cells.map((digit, column) => ({ digit, row, column })))
    .filter(({ digit }) => digit !== ".");
  for (const [index, a] of filled.entries()) {
    for (const b of filled.slice(0, index)) {
      const sameBox = sameThird(a.row, b.row) && sameThird(a.column, b.column);
      if (a.digit === b.digit && (a.row === b.row || a.column === b.column || sameBox)) return false;
    }
  }
  return true;
}
