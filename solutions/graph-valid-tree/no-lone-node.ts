// Wrong: with n - 1 edges that touch every node, the graph can still be in two pieces.
export function validTree(n: number, edges: [number, number][]): boolean {
  return edges.length === n - 1 && (n === 1 || new Set(edges.flat()).size === n);
}
