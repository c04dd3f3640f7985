export function validTree(n: number, edges: [number, number][]): boolean {
  const parents = Array.from({ length: n }, (_, node) => node);
  const rootOf = (node: number): number => {
    if (parents[node] !== node) parents[node] = rootOf(parents[node] as number);
    return parents[node] as number;
  };
  for (const [a, b] of edges) {
    if (rootOf(a) === rootOf(b)) return false;
    parents[rootOf(a)] = rootOf(b);
  }
  return edges.length === n - 1;
}
