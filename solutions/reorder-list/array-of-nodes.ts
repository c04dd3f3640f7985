export function reorderList(head: ListNode): void {
  const nodes: ListNode[] = [];
  for (let node: ListNode | null = head; node; node = node.next) nodes.push(node);
  const order = nodes.map((_, place) => nodes.at(place % 2 === 0 ? place / 2 : -(place + 1) / 2) as ListNode);
  for (const [place, node] of order.entries()) node.next = order[place + 1] ?? null;
}
