export function getIntersectionNode(headA: ListNode | null, headB: ListNode | null): ListNode | null {
  let [a, b] = [headA, headB];
  while (a !== b) [a, b] = [a ? a.next : headB, b ? b.next : headA];
  return a;
}
