export function minCostConnectPoints(points: [number, number][]): number {
  const n = points.length;
  // A link's cost and ends are packed into one number, since numbers sort much faster than objects.
  const links = new Float64Array((n * (n - 1)) / 2);
  let count = 0;
  for (const [a, [x, y]] of points.entries()) {
    for (let b = 0; b < a; b++) {
      const other = points[b] as [number, number];
      links[count++] = ((Math.abs(x - other[0]) + Math.abs(y - other[1])) * n + a) * n + b;
    }
  }
  const parents = [...points.keys()];
  const rootOf = (node: number): number => {
    if (parents[node] !== node) parents[node] = rootOf(parents[node] as number);
    return parents[node] as number;
  };
  let [total, pieces] = [0, n];
  for (const link of links.sort()) {
    const [a, b] = [rootOf(Math.floor(link / n) % n), rootOf(link % n)];
    if (a === b) continue;
    parents[a] = b;
    total += Math.floor(link / (n * n));
    if (--pieces === 1) break;
  }
  return total;
}
