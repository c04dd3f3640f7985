export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  let after = head;
  for (let step = 0; step < k; step++) {
    if (!after) return head;
    after = after.next;
  }
  let reversed = reverseKGroup(after, k);
  for (let rest = head; rest && rest !== after; ) {
    const node: ListNode = rest;
    rest = node.next;
    node.next = reversed;
    reversed = node;
  }
  return reversed;
}
