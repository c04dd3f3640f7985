export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  const beforeHead = new ListNode();
  let tail = beforeHead;
  let carry = 0;
  while (l1 || l2 || carry > 0) {
    const sum = (l1?.val ?? 0) + (l2?.val ?? 0) + carry;
    tail.next = new ListNode(sum % 10);
    tail = tail.next;
    carry = Math.floor(sum / 10);
    l1 = l1?.next ?? null;
    l2 = l2?.next ?? null;
  }
  return beforeHead.next;
}
