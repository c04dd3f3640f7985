// Wrong: a number is exact only up to about 16 digits.
const numberIn = (node: ListNode | null): number => (node ? node.val + 10 * numberIn(node.next) : 0);
const listOf = (value: number): ListNode =>
  new ListNode(value % 10, value < 10 ? null : listOf(Math.floor(value / 10)));

export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  return listOf(numberIn(l1) + numberIn(l2));
}
