// Wrong: it takes reaching a 10,000th node for a cycle, but a plain list may be just that long.
export function hasCycle(head: ListNode | null): boolean {
  let count = 0;
  for (let node = head; node; node = node.next) if (++count === 10_000) return true;
  return false;
}
