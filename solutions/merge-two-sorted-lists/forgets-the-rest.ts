// Wrong: it stops when one list runs out, and never attaches what is left of the other.
export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  if (!list1 || !list2) return list1 ?? list2;
  const beforeHead = new ListNode();
  for (let tail = beforeHead; list1 && list2; tail = tail.next) {
    tail.next = list1.val <= list2.val ? list1 : list2;
    if (tail.next === list1) list1 = list1.next;
    else list2 = list2.next;
  }
  return beforeHead.next;
}
