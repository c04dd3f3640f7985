// Wrong: it starts to reverse a group without checking that it is whole.
export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  let reversed: ListNode | null = null;
  let rest = head;
  for (let step = 0; step < k && rest; step++) {
    const node: ListNode = rest;
    rest = node.next;
    node.next = reversed;
    reversed = node;
  }
  if (head) head.next = reverseKGroup(rest, k);
  return reversed;
}
