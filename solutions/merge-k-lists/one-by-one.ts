export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const beforeHead = new ListNode();
  for (const head of lists) {
    let place = beforeHead;
    for (let node = head; node; node = node.next) {
      while (place.next && place.next.val < node.val) place = place.next;
      place.next = new ListNode(node.val, place.next);
    }
  }
  return beforeHead.next;
}
