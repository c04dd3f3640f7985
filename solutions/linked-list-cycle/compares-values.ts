// Wrong: two pointers may see the same value at different nodes.
export function hasCycle(head: ListNode | null): boolean {
  let [slow, fast] = [head, head];
  while (slow && fast?.next) {
    [slow, fast] = [slow.next, fast.next.next];
    if (fast && slow?.val === fast.val) return true;
  }
  return false;
}
