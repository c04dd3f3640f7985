export function graphDistances(g: number[][], s: number): number[] {
  const distances = g.map(() => Number.POSITIVE_INFINITY);
  const distance = (vertex: number): number => distances[vertex] as number;
  distances[s] = 0;
  const unsettled = new Set(g.keys());
  while (unsettled.size > 0) {
    const nearest = [...unsettled].reduce((best, vertex) => (distance(vertex) < distance(best) ? vertex : best));
    unsettled.delete(nearest);
    for (const [to, weight] of (g[nearest] as number[]).entries()) {
      if (weight >= 0) distances[to] = Math.min(distance(to), distance(nearest) + weight);
    }
  }
  return distances;
}
