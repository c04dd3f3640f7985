export function copyRandomList(head: _Node | null): _Node | null {
  const copyOf = (node: _Node): _Node => node.next as _Node;
  for (let node = head; node; node = copyOf(node).next) node.next = new _Node(node.val, node.next);
  for (let node = head; node; node = copyOf(node).next) copyOf(node).random = node.random && copyOf(node.random);
  const copiedHead = head && copyOf(head);
  for (let node = head; node; node = node.next) {
    const copy = copyOf(node);
    node.next = copy.next;
    copy.next = node.next && copyOf(node.next);
  }
  return copiedHead;
}
