// Wrong: it looks for a diagonal clash in the previous column only.
export function nQueens(n: number): number[][] {
  const allRows = Array.from({ length: n }, (_, index) => index + 1);
  const complete = (rows: number[]): number[][] =>
    rows.length === n
      ? [rows]
      : allRows
          .filter((row) => !rows.includes(row) && Math.abs(row - (rows.at(-1) ?? row)) !== 1)
          .flatMap((row) => complete([...rows, row]));
  return complete([]);
}
