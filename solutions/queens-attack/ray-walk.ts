export function queensAttack(n: number, _k: number, r_q: number, c_q: number, obstacles: [number, number][]): number {
  const blocked = new Set(obstacles.map(([row, column]) => row * (n + 1) + column));
  const isBlocked = (row: number, column: number): boolean => blocked.has(row * (n + 1) + column);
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
