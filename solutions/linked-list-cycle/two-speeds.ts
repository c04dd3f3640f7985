export function hasCycle(head: ListNode | null): boolean {
  let [slow, fast] = [head, head];
  while (slow && fast?.next) {
    [slow, fast] = [slow.next, fast.next.next];
    if (slow === fast) return true;
  }
  return false;
}
