const numberIn = (node: ListNode | null): bigint => (node ? BigInt(node.val) + 10n * numberIn(node.next) : 0n);

export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  let head: ListNode | null = null;
  for (const digit of String(numberIn(l1) + numberIn(l2))) head = new ListNode(Number(digit), head);
  return head;
}
