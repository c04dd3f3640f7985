// Wrong: it checks the diagonals that run down to the right, and forgets the others.
export function solveNQueens(n: number): string[][] {
  const complete = (queens: number[]): string[][] => {
    if (queens.length === n) return [queens.map((column) => `${".".repeat(column)}Q`.padEnd(n, "."))];
    return Array.from({ length: n }, (_, column) => column)
      .filter((column) => queens.every((other, row) => other !== column && row - other !== queens.length - column))
      .flatMap((column) => complete([...queens, column]));
  };
  return complete([]);
}
