// Wrong: it counts the different parents, though a parent need not be a root.
export function countComponents(n: number, edges: [number, number][]): number {
  const parents = Array.from({ length: n }, (_, node) => node);
  const rootOf = (node: number): number => {
    if (parents[node] !== node) parents[node] = rootOf(parents[node] as number);
    return parents[node] as number;
  };
  for (const [a, b] of edges) parents[rootOf(b)] = rootOf(a);
  return new Set(parents).size;
}
