// Wrong: it takes two steps without checking that the first leads to a node.
export function hasCycle(head: ListNode | null): boolean {
  let [slow, fast] = [head, head];
  while (slow && fast) {
    [slow, fast] = [slow.next, (fast.next as ListNode).next];
    if (slow === fast) return true;
  }
  return false;
}
