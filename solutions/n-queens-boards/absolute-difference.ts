// Wrong: |row - column| is the same for a diagonal and its mirror image, so safe squares are refused.
export function solveNQueens(n: number): string[][] {
  const complete = (queens: number[]): string[][] => {
    const row = queens.length;
    if (row === n) return [queens.map((column) => `${".".repeat(column)}Q`.padEnd(n, "."))];
    const isSafe = (column: number): boolean =>
      queens.every((c, r) => c !== column && r + c !== row + column && Math.abs(r - c) !== Math.abs(row - column));
    return Array.from({ length: n }, (_, column) => column)
      .filter(isSafe)
      .flatMap((column) => complete([...queens, column]));
  };
  return complete([]);
}
