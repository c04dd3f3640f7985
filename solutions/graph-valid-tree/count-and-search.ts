export function validTree(n: number, edges: [number, number][]): boolean {
  if (edges.length !== n - 1) return false;
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  // The set is its own queue: the loop also reaches the nodes that it adds.
  const reached = new Set([0]);
  for (const node of reached) {
    for (const other of neighbours[node] as number[]) reached.add(other);
  }
  return reached.size === n;
}
