// Wrong: it wants a node after each group, so a last group of exactly k nodes is left alone.
export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  let after = head;
  for (let step = 0; step < k && after; step++) after = after.next;
  if (!after) return head;
  let reversed = reverseKGroup(after, k);
  for (let node = head; node && node !== after; node = node.next) reversed = new ListNode(node.val, reversed);
  return reversed;
}
