const COLUMNS = "abcdefgh";

export function chessQueen(q: string): string[] {
  const queenColumn = COLUMNS.indexOf(q.charAt(0));
  const queenRow = Number(q.charAt(1));
  const safe: string[] = [];
  for (let column = 0; column < 8; column++) {
    for (let row = 1; row <= 8; row++) {
      const across = Math.abs(column - queenColumn);
      const up = Math.abs(row - queenRow);
      if (across !== 0 && up !== 0 && across !== up) safe.push(COLUMNS.charAt(column) + row);
    }
  }
  return safe;
}
