// Wrong: a neighbour that has been seen gets no link, so only the edges of a spanning tree are copied.
export function cloneGraph(node: _Node | null): _Node | null {
  if (!node) return null;
  const copies = new Map([[node, new _Node(node.val)]]);
  for (const [original, copy] of copies) {
    for (const neighbor of original.neighbors) {
      if (copies.has(neighbor)) continue;
      const added = new _Node(neighbor.val, [copy]);
      copies.set(neighbor, added);
      copy.neighbors.push(added);
    }
  }
  return copies.get(node) ?? null;
}
