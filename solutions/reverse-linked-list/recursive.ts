export function reverseList(head: ListNode | null): ListNode | null {
  if (!head?.next) return head;
  const reversed = reverseList(head.next);
  // The second node is now the last of the reversed part.
  head.next.next = head;
  head.next = null;
  return reversed;
}
