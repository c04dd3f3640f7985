// Wrong: it takes the copies out of the woven list, but the originals still point to them.
export function copyRandomList(head: _Node | null): _Node | null {
  const copyOf = (node: _Node): _Node => node.next as _Node;
  for (let node = head; node; node = copyOf(node).next) node.next = new _Node(node.val, node.next);
  for (let node = head; node; node = copyOf(node).next) copyOf(node).random = node.random && copyOf(node.random);
  const copiedHead = head && copyOf(head);
  for (let copy = copiedHead; copy?.next; copy = copy.next) copy.next = copyOf(copy.next);
  return copiedHead;
}
