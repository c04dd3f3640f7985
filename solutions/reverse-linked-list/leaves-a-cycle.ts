// Wrong: the old head keeps its link, so the last two nodes point at each other.
export function reverseList(head: ListNode | null): ListNode | null {
  if (!head?.next) return head;
  const reversed = reverseList(head.next);
  head.next.next = head;
  return reversed;
}
