// Wrong: it takes a weight of 0 for a missing edge.
export function graphDistances(g: number[][], s: number): number[] {
  const distances = g.map(() => 1e9);
  const visit = (from: number, length: number): void => {
    if (length >= (distances[from] as number)) return;
    distances[from] = length;
    g[from]?.forEach((weight, to) => {
      if (weight > 0) visit(to, length + weight);
    });
  };
  visit(s, 0);
  return distances;
}
