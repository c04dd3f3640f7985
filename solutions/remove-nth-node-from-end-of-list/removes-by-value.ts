// Wrong: it removes the first node with the right value, which may be an earlier one.
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  const values: number[] = [];
  for (let node = head; node; node = node.next) values.push(node.val);
  const beforeHead = new ListNode(0, head);
  let before = beforeHead;
  while (before.next && before.next.val !== values.at(-n)) before = before.next;
  before.next = before.next?.next ?? null;
  return beforeHead.next;
}
