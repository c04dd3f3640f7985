/** Drops the noise of binary fractions. */
export function roundPoints(points: number): number {
  return Math.round(points * 1e6) / 1e6;
}

export function formatPoints(points: number): string {
  return String(Number(points.toFixed(2)));
}
