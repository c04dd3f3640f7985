// Wrong: it compares only the nodes that come next, so a head is never found to be shared.
export function getIntersectionNode(headA: ListNode | null, headB: ListNode | null): ListNode | null {
  const following = new Set<ListNode | null>();
  for (let node = headA; node; node = node.next) following.add(node.next);
  for (let node = headB; node; node = node.next) if (following.has(node.next)) return node.next;
  return null;
}
