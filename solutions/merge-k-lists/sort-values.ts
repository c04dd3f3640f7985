export function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  const values: number[] = [];
  for (const head of lists) {
    for (let node = head; node; node = node.next) values.push(node.val);
  }
  let merged: ListNode | null = null;
  for (const value of values.sort((a, b) => b - a)) merged = new ListNode(value, merged);
  return merged;
}
