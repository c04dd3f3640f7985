// Wrong: it expands each vertex once, in the order found, so a later improvement is never passed on.
export function graphDistances(g: number[][], s: number): number[] {
  const distances = g.map((_, vertex) => (vertex === s ? 0 : Number.POSITIVE_INFINITY));
  const queue = new Set([s]);
  for (const from of queue) {
    g[from]?.forEach((weight, to) => {
      if (weight < 0) return;
      distances[to] = Math.min(distances[to] as number, (distances[from] as number) + weight);
      queue.add(to);
    });
  }
  return distances;
}
