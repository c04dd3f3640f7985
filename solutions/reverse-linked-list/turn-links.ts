export function reverseList(head: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  let rest = head;
  while (rest !== null) {
    const node: ListNode = rest;
    rest = node.next;
    node.next = reversed;
    reversed = node;
  }
  return reversed;
}
