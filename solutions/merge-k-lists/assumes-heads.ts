// Wrong: it takes every list to have a first node.
export function mergeKLists(lists: ListNode[]): ListNode | null {
  const beforeHead = new ListNode();
  for (let tail = beforeHead; lists.length > 0; tail = tail.next) {
    tail.next = lists.reduce((least, head) => (head.val < least.val ? head : least));
    const index = lists.indexOf(tail.next);
    if (tail.next.next) lists[index] = tail.next.next;
    else lists.splice(index, 1);
  }
  return beforeHead.next;
}
