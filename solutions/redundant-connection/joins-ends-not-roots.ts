// Wrong: it moves one end into the other's piece, and leaves the rest of that end's piece behind.
export function findRedundantConnection(edges: [number, number][]): number[] {
  const parents = new Map<number, number>();
  const rootOf = (node: number): number => (parents.has(node) ? rootOf(parents.get(node) as number) : node);
  for (const [a, b] of edges) {
    if (rootOf(a) === rootOf(b)) return [a, b];
    parents.set(b, rootOf(a));
  }
  return [];
}
