export function getIntersectionNode(headA: ListNode | null, headB: ListNode | null): ListNode | null {
  const inA = new Set<ListNode>();
  for (let node = headA; node; node = node.next) inA.add(node);
  for (let node = headB; node; node = node.next) if (inA.has(node)) return node;
  return null;
}
