// Wrong: it finds the copy of a random target by its value, and values may repeat.
export function copyRandomList(head: _Node | null): _Node | null {
  const byValue = new Map<number, _Node>();
  const copyFrom = (node: _Node | null): _Node | null => {
    if (!node) return null;
    const copy = new _Node(node.val);
    byValue.set(node.val, copy);
    copy.next = copyFrom(node.next);
    copy.random = node.random && (byValue.get(node.random.val) ?? null);
    return copy;
  };
  return copyFrom(head);
}
