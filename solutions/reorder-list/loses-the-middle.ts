// Wrong: it links the nodes in pairs, and the middle of an odd list has no partner.
export function reorderList(head: ListNode): void {
  const nodes: ListNode[] = [];
  for (let node: ListNode | null = head; node; node = node.next) nodes.push(node);
  let tail = new ListNode();
  for (let left = 0, right = nodes.length - 1; left < right; left++, right--) {
    tail.next = nodes[left] as ListNode;
    tail.next.next = nodes[right] as ListNode;
    tail = tail.next.next;
  }
  tail.next = null;
}
