export function countComponents(n: number, edges: [number, number][]): number {
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  const seen = new Set<number>();
  const explore = (node: number): boolean => {
    if (seen.has(node)) return false;
    seen.add(node);
    for (const other of neighbours[node] ?? []) explore(other);
    return true;
  };
  return [...neighbours.keys()].filter(explore).length;
}
