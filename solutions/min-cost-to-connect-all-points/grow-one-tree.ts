export function minCostConnectPoints(points: [number, number][]): number {
  // Each point's cost is that of its cheapest link to the tree. The first joins for nothing.
  const outside = points.map(([x, y], index) => ({ x, y, cost: index === 0 ? 0 : Infinity }));
  let total = 0;
  while (outside.length > 0) {
    const nearest = outside.reduce((best, point) => (point.cost < best.cost ? point : best));
    outside.splice(outside.indexOf(nearest), 1);
    total += nearest.cost;
    for (const point of outside) {
      point.cost = Math.min(point.cost, Math.abs(point.x - nearest.x) + Math.abs(point.y - nearest.y));
    }
  }
  return total;
}
