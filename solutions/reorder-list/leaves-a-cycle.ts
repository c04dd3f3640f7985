// Wrong: the node that ends up last keeps a link, which leads back into the list.
export function reorderList(head: ListNode): void {
  const nodes: ListNode[] = [];
  for (let node: ListNode | null = head; node; node = node.next) nodes.push(node);
  for (let left = 0, right = nodes.length - 1; left + 1 < right; left++, right--) {
    (nodes[left] as ListNode).next = nodes[right] as ListNode;
    (nodes[right] as ListNode).next = nodes[left + 1] as ListNode;
  }
}
