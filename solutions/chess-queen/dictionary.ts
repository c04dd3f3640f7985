const ENCODE = new Map(Object.entries({ a: 0, b: 1, c: 2, d: 3, e: 4, f: 5, g: 6, h: 7 }));
const DECODE = new Map([...ENCODE].map(([letter, column]) => [column, letter]));

export function chessQueen(q: string): string[] {
  const queenColumn = ENCODE.get(q.charAt(0)) ?? 0;
  const queenRow = Number(q.charAt(1));
  const safe: string[] = [];
  for (let column = 0; column < 8; column++) {
    for (let row = 1; row <= 8; row++) {
      const across = Math.abs(column - queenColumn);
      const up = Math.abs(row - queenRow);
      if (across !== 0 && up !== 0 && across !== up) safe.push((DECODE.get(column) ?? "") + row);
    }
  }
  return safe;
}
