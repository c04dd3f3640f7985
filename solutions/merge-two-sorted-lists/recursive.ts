export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  if (!list1 || !list2) return list1 ?? list2;
  const [smaller, larger] = list1.val <= list2.val ? [list1, list2] : [list2, list1];
  smaller.next = mergeTwoLists(smaller.next, larger);
  return smaller;
}
