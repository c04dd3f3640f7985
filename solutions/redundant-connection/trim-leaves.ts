export function findRedundantConnection(edges: [number, number][]): number[] {
  const neighbours = Array.from({ length: edges.length + 1 }, () => new Set<number>());
  for (const [a, b] of edges) {
    neighbours[a]?.add(b);
    neighbours[b]?.add(a);
  }
  const leaves = new Set([...neighbours.keys()].filter((node) => neighbours[node]?.size === 1));
  for (const leaf of leaves) {
    for (const other of neighbours[leaf] ?? []) {
      neighbours[other]?.delete(leaf);
      if (neighbours[other]?.size === 1) leaves.add(other);
    }
  }
  return edges.findLast(([a, b]) => !leaves.has(a) && !leaves.has(b)) ?? [];
}
