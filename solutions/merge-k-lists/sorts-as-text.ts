// Wrong: without a comparison, `sort` orders numbers as text.
function valuesOf(node: ListNode | null): number[] {
  return node ? [node.val, ...valuesOf(node.next)] : [];
}

export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const values = lists.flatMap(valuesOf).sort();
  return values.reduceRight<ListNode | null>((next, value) => new ListNode(value, next), null);
}
