// Wrong: its bounds check forgets that the last row and column are on the board.
export function queensAttack(n: number, _k: number, r_q: number, c_q: number, obstacles: [number, number][]): number {
  const inside = obstacles.filter(([row, column]) => row < n && column < n);
  const blocked = new Set(inside.map(String));
  const isBlocked = (row: number, column: number): boolean => blocked.has(`${row},${column}`);
  let attacked = 0;
  for (const up of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      if (up === 0 && across === 0) continue;
      let row = r_q + up;
      let column = c_q + across;
      while (row >= 1 && row <= n && column >= 1 && column <= n && !isBlocked(row, column)) {
        attacked++;
        row += up;
        column += across;
      }
    }
  }
  return attacked;
}
