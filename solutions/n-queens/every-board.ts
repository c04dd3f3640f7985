export function nQueens(n: number): number[][] {
  const placements: number[][] = [];
  for (let board = 0; board < n ** n; board++) {
    const rows = [...board.toString(Math.max(2, n)).padStart(n, "0")].map((digit) => Number(digit) + 1);
    const lines = [rows, rows.map((row, column) => row + column), rows.map((row, column) => row - column)];
    if (lines.every((taken) => new Set(taken).size === n)) placements.push(rows);
  }
  return placements;
}
