export function removeNthFromEnd(head: ListNode, n: number): ListNode | null {
  let length = 0;
  for (let node: ListNode | null = head; node; node = node.next) length++;
  if (n === length) return head.next;
  let before = head;
  for (let step = 1; step < length - n; step++) before = before.next as ListNode;
  before.next = (before.next as ListNode).next;
  return head;
}
