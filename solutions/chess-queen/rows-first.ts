// Wrong: finds the right squares, but lists them row by row.
export function chessQueen(q: string): string[] {
  const safe: string[] = [];
  for (const row of "12345678") {
    for (const column of "abcdefgh") {
      const offsets = new Set([
        0,
        Math.abs(column.charCodeAt(0) - q.charCodeAt(0)),
        Math.abs(Number(row) - Number(q[1])),
      ]);
      if (offsets.size === 3) safe.push(column + row);
    }
  }
  return safe;
}
