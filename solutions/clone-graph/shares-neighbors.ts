// Wrong: only the first node is new, and its neighbours are still the originals.
export function cloneGraph(node: _Node | null): _Node | null {
  return node && new _Node(node.val, [...node.neighbors]);
}
