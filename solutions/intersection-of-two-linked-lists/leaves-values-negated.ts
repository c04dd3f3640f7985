// Wrong: it marks the first list by negating its values, and restores only the one that it returns.
export function getIntersectionNode(headA: ListNode | null, headB: ListNode | null): ListNode | null {
  for (let node = headA; node; node = node.next) node.val = -node.val;
  let shared = headB;
  while (shared && shared.val > 0) shared = shared.next;
  if (shared) shared.val = -shared.val;
  return shared;
}
