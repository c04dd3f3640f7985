// Wrong: it reads the head's link without asking whether there is a head.
export function reverseList(head: ListNode): ListNode {
  let front = head;
  while (head.next) {
    const moved: ListNode = head.next;
    head.next = moved.next;
    moved.next = front;
    front = moved;
  }
  return front;
}
