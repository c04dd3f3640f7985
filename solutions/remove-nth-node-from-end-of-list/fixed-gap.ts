export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const beforeHead = new ListNode(0, head);
  let [ahead, behind] = [beforeHead, beforeHead];
  for (let step = 0; step < n; step++) ahead = ahead.next as ListNode;
  while (ahead.next) [ahead, behind] = [ahead.next, behind.next as ListNode];
  behind.next = (behind.next as ListNode).next;
  return beforeHead.next;
}
