export function nQueens(n: number): number[][] {
  const everyRow = (1 << n) - 1;
  const placements: number[][] = [];
  const extend = (rows: number[], level: number, rising: number, falling: number): void => {
    if (level === everyRow) placements.push(rows);
    for (let free = everyRow & ~(level | rising | falling); free !== 0; free &= free - 1) {
      const bit = free & -free;
      extend([...rows, 32 - Math.clz32(bit)], level | bit, (rising | bit) << 1, (falling | bit) >> 1);
    }
  };
  extend([], 0, 0, 0);
  return placements;
}
