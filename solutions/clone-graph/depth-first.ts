export function cloneGraph(node: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();
  const copyOf = (original: _Node): _Node => {
    const known = copies.get(original);
    if (known) return known;
    const copy = new _Node(original.val);
    // The copy is entered first, since each neighbour leads back here.
    copies.set(original, copy);
    copy.neighbors = original.neighbors.map(copyOf);
    return copy;
  };
  return node && copyOf(node);
}
