const FIRST_COLUMN = "a".charCodeAt(0);

export function chessQueen(q: string): string[] {
  const queenColumn = q.charCodeAt(0) - FIRST_COLUMN;
  const queenRow = Number(q.charAt(1));
  const safe: string[] = [];
  for (let column = 0; column < 8; column++) {
    for (let row = 1; row <= 8; row++) {
      const across = Math.abs(column - queenColumn);
      const up = Math.abs(row - queenRow);
      if (across !== 0 && up !== 0 && across !== up) safe.push(String.fromCharCode(FIRST_COLUMN + column) + row);
    }
  }
  return safe;
}
