// Wrong: a node is marked only when it leaves the queue, so it can be queued twice and get its links twice.
export function cloneGraph(node: _Node | null): _Node | null {
  if (!node) return null;
  const copies = new Map([[node, new _Node(node.val)]]);
  const done = new Set<_Node>();
  const queue = [node];
  for (const original of queue) {
    done.add(original);
    for (const neighbor of original.neighbors) {
      if (!copies.has(neighbor)) copies.set(neighbor, new _Node(neighbor.val));
      copies.get(original)?.neighbors.push(copies.get(neighbor) as _Node);
      if (!done.has(neighbor)) queue.push(neighbor);
    }
  }
  return copies.get(node) ?? null;
}
