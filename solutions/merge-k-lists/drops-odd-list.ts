// Wrong: when a round has an odd number of lists, the one without a partner is lost.
function mergeTwo(first: ListNode | null, second: ListNode | null): ListNode | null {
  if (!first || !second) return first ?? second;
  if (second.val < first.val) return mergeTwo(second, first);
  first.next = mergeTwo(first.next, second);
  return first;
}

export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  if (lists.length <= 1) return lists[0] ?? null;
  const pairs = Array.from({ length: Math.floor(lists.length / 2) }, (_, pair) => 2 * pair);
  return mergeKLists(pairs.map((index) => mergeTwo(lists[index] ?? null, lists[index + 1] ?? null)));
}
