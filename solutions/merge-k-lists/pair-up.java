class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        // Each round leaves its results in the places that are multiples of twice the gap.
        for (int gap = 1; gap < lists.length; gap *= 2) {
            for (int index = 0; index + gap < lists.length; index += 2 * gap) {
                lists[index] = mergeTwo(lists[index], lists[index + gap]);
            }
        }
        return lists.length == 0 ? null : lists[0];
    }

    private static ListNode mergeTwo(ListNode first, ListNode second) {
        ListNode beforeHead = new ListNode();
        ListNode tail = beforeHead;
        while (first != null && second != null) {
            if (first.val <= second.val) {
                tail.next = first;
                first = first.next;
            } else {
                tail.next = second;
                second = second.next;
            }
            tail = tail.next;
        }
        tail.next = first != null ? first : second;
        return beforeHead.next;
    }
}
