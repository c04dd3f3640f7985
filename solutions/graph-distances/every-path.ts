export function graphDistances(g: number[][], s: number): number[] {
  const distances = g.map(() => Number.POSITIVE_INFINITY);
  const onPath = g.map(() => false);
  const walk = (from: number, length: number): void => {
    distances[from] = Math.min(distances[from] as number, length);
    onPath[from] = true;
    g[from]?.forEach((weight, to) => {
      if (weight >= 0 && !onPath[to]) walk(to, length + weight);
    });
    onPath[from] = false;
  };
  walk(s, 0);
  return distances;
}
