// Wrong: it adds the points from left to right, though a later point can be a cheaper bridge between two earlier ones.
export function minCostConnectPoints(points: [number, number][]): number {
  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let total = 0;
  for (const [index, [x, y]] of points.entries()) {
    if (index > 0) total += Math.min(...points.slice(0, index).map(([a, b]) => Math.abs(a - x) + Math.abs(b - y)));
  }
  return total;
}
