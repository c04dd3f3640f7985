export function cloneGraph(node: _Node | null): _Node | null {
  if (!node) return null;
  const copies = new Map([[node, new _Node(node.val)]]);
  // A map's iterator also visits what is added on the way, so it serves as the queue.
  for (const [original, copy] of copies) {
    for (const neighbor of original.neighbors) {
      if (!copies.has(neighbor)) copies.set(neighbor, new _Node(neighbor.val));
      copy.neighbors.push(copies.get(neighbor) as _Node);
    }
  }
  return copies.get(node) ?? null;
}
