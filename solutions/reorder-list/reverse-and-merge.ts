function reverse(head: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  while (head) {
    const node: ListNode = head;
    head = node.next;
    node.next = reversed;
    reversed = node;
  }
  return reversed;
}

export function reorderList(head: ListNode): void {
  let middle = head;
  for (let fast = head; fast.next?.next; fast = fast.next.next) middle = middle.next as ListNode;
  let back = reverse(middle.next);
  middle.next = null;
  let front: ListNode | null = head;
  while (front && back) {
    const moved: ListNode = back;
    back = moved.next;
    moved.next = front.next;
    front.next = moved;
    front = moved.next;
  }
}
