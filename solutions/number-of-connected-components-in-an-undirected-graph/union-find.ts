export function countComponents(n: number, edges: [number, number][]): number {
  const parents = Array.from({ length: n }, (_, node) => node);
  const rootOf = (node: number): number => {
    if (parents[node] !== node) parents[node] = rootOf(parents[node] as number);
    return parents[node] as number;
  };
  let components = n;
  for (const [a, b] of edges) {
    if (rootOf(a) === rootOf(b)) continue;
    parents[rootOf(a)] = rootOf(b);
    components--;
  }
  return components;
}
