const COLUMNS = ["a", "b", "c", "d", "e", "f", "g", "h"];

export function chessQueen(q: string): string[] {
  const board = COLUMNS.flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8].map((row) => column + row));
  const start = board.indexOf(q);
  const attacked = new Set<number>();
  for (const across of [-1, 0, 1]) {
    for (const up of [-1, 0, 1]) {
      for (let steps = 0; steps < 8; steps++) {
        const column = Math.floor(start / 8) + across * steps;
        const row = (start % 8) + up * steps;
        if (row >= 0 && row < 8) attacked.add(column * 8 + row);
      }
    }
  }
  return board.filter((_, index) => !attacked.has(index));
}
