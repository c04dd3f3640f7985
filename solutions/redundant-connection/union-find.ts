export function findRedundantConnection(edges: [number, number][]): number[] {
  const parents = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const rootOf = (node: number): number => {
    if (parents[node] !== node) parents[node] = rootOf(parents[node] as number);
    return parents[node] as number;
  };
  for (const [a, b] of edges) {
    if (rootOf(a) === rootOf(b)) return [a, b];
    parents[rootOf(a)] = rootOf(b);
  }
  return [];
}
