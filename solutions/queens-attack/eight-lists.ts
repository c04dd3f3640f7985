export function queensAttack(n: number, _k: number, r_q: number, c_q: number, obstacles: [number, number][]): number {
  // A direction is two signs, so the lists form a 3 × 3 table whose centre stays empty.
  const lists: number[][] = Array.from({ length: 9 }, () => []);
  for (const [row, column] of obstacles) {
    const up = row - r_q;
    const across = column - c_q;
    if (up !== 0 && across !== 0 && Math.abs(up) !== Math.abs(across)) continue;
    lists[3 * Math.sign(up) + Math.sign(across) + 4]?.push(Math.max(Math.abs(up), Math.abs(across)));
  }
  const rowRoom = [r_q - 1, n, n - r_q];
  const columnRoom = [c_q - 1, n, n - c_q];
  let attacked = 0;
  for (const [direction, distances] of lists.entries()) {
    if (direction === 4) continue;
    const toEdge = Math.min(rowRoom[Math.floor(direction / 3)] ?? 0, columnRoom[direction % 3] ?? 0);
    attacked += distances.reduce((reach, distance) => Math.min(reach, distance - 1), toEdge);
  }
  return attacked;
}
