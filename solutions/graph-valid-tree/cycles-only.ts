// Wrong: it looks for a cycle, and never checks that the graph is in one piece.
export function validTree(_n: number, edges: [number, number][]): boolean {
  const parents = new Map<number, number>();
  const rootOf = (node: number): number => (parents.has(node) ? rootOf(parents.get(node) as number) : node);
  for (const [a, b] of edges) {
    if (rootOf(a) === rootOf(b)) return false;
    parents.set(rootOf(a), rootOf(b));
  }
  return true;
}
