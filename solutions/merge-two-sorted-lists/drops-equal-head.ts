// Wrong: when the heads are equal it moves on in both lists, but keeps only one of the nodes.
export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  if (!list1 || !list2) return list1 ?? list2;
  if (list1.val < list2.val) return new ListNode(list1.val, mergeTwoLists(list1.next, list2));
  if (list2.val < list1.val) return new ListNode(list2.val, mergeTwoLists(list1, list2.next));
  return new ListNode(list1.val, mergeTwoLists(list1.next, list2.next));
}
