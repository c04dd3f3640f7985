function mergeTwo(first: ListNode | null, second: ListNode | null): ListNode | null {
  const beforeHead = new ListNode();
  let tail = beforeHead;
  while (first && second) {
    if (first.val <= second.val) {
      tail.next = first;
      first = first.next;
    } else {
      tail.next = second;
      second = second.next;
    }
    tail = tail.next;
  }
  tail.next = first ?? second;
  return beforeHead.next;
}

export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  let round = lists;
  while (round.length > 1) {
    const merged: (ListNode | null)[] = [];
    for (let index = 0; index < round.length; index += 2) {
      merged.push(mergeTwo(round[index] ?? null, round[index + 1] ?? null));
    }
    round = merged;
  }
  return round[0] ?? null;
}
