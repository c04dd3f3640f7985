export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  const beforeHead = new ListNode(0, head);
  for (let before = beforeHead; ; ) {
    let last: ListNode | null = before;
    for (let step = 0; step < k && last; step++) last = last.next;
    if (!last) return beforeHead.next;
    const first = before.next as ListNode;
    // Building onto the node after the group joins that end at once.
    let reversed: ListNode | null = last.next;
    let rest: ListNode | null = first;
    while (reversed !== last) {
      const node = rest as ListNode;
      rest = node.next;
      node.next = reversed;
      reversed = node;
    }
    before.next = last;
    before = first;
  }
}
