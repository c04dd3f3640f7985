// Wrong: a random pointer that leads forward finds no copy yet.
export function copyRandomList(head: _Node | null): _Node | null {
  const copies = new Map<_Node | null, _Node>();
  let tail = new _Node();
  for (let node = head; node; node = node.next) {
    tail.next = new _Node(node.val);
    tail = tail.next;
    copies.set(node, tail);
    tail.random = copies.get(node.random) ?? null;
  }
  return copies.get(head) ?? null;
}
