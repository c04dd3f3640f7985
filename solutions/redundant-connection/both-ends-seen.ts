// Wrong: two nodes that have both been seen may still be in different pieces.
export function findRedundantConnection(edges: [number, number][]): number[] {
  const seen = new Set<number>();
  let last: number[] = [];
  for (const [a, b] of edges) {
    if (seen.has(a) && seen.has(b)) last = [a, b];
    seen.add(a).add(b);
  }
  return last;
}
