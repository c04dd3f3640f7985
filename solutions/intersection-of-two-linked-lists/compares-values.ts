// Wrong: it looks for the longest ending with equal values, but equal values may be in different nodes.
function nodesOf(head: ListNode | null): ListNode[] {
  const nodes: ListNode[] = [];
  for (let node = head; node; node = node.next) nodes.push(node);
  return nodes;
}

export function getIntersectionNode(headA: ListNode | null, headB: ListNode | null): ListNode | null {
  const [a, b] = [nodesOf(headA), nodesOf(headB)];
  let shared: ListNode | null = null;
  while (a.length > 0 && a.at(-1)?.val === b.pop()?.val) shared = a.pop() ?? null;
  return shared;
}
