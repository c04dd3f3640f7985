// Wrong: it goes on only from the point added last, though an earlier one may have a cheaper link.
export function minCostConnectPoints(points: [number, number][]): number {
  let [x, y] = points.shift() as [number, number];
  let total = 0;
  while (points.length > 0) {
    const costs = points.map(([a, b]) => Math.abs(a - x) + Math.abs(b - y));
    const cheapest = Math.min(...costs);
    total += cheapest;
    [x, y] = points.splice(costs.indexOf(cheapest), 1)[0] as [number, number];
  }
  return total;
}
