// Wrong: it returns the old head, even when that is the node that was removed.
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  let ahead = new ListNode(0, head);
  let behind = ahead;
  for (let step = 0; step < n; step++) ahead = ahead.next as ListNode;
  while (ahead.next) [ahead, behind] = [ahead.next, behind.next as ListNode];
  behind.next = (behind.next as ListNode).next;
  return head;
}
