// Wrong: it takes equal values at the two ends to mean that the ends have met.
export function reorderList(head: ListNode): void {
  const stack: ListNode[] = [];
  for (let node: ListNode | null = head; node; node = node.next) stack.push(node);
  let front = head;
  let back = stack.pop() as ListNode;
  while (front.val !== back.val && front.next !== back) {
    back.next = front.next;
    front.next = back;
    front = back.next as ListNode;
    back = stack.pop() as ListNode;
  }
  back.next = null;
}
