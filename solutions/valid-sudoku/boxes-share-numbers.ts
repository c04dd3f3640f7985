// Wrong: adding the two thirds gives different boxes the same number.
export function isValidSudoku(board: string[][]): boolean {
  const claims = board.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const box = Math.floor(row / 3) + Math.floor(column / 3);
      return cell === "." ? [] : [`${cell} row ${row}`, `${cell} column ${column}`, `${cell} box ${box}`];
    }),
  );
  return new Set(claims).size === claims.length;
}
