// Wrong: the loop ends at the last node instead of after it, so that node is lost.
export function reverseList(head: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  for (let node = head; node?.next; node = node.next) reversed = new ListNode(node.val, reversed);
  return reversed;
}
