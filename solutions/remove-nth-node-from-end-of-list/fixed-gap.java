class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        ListNode beforeHead = new ListNode(0, head);
        ListNode ahead = beforeHead;
        ListNode behind = beforeHead;
        for (int step = 0; step < n; step++) ahead = ahead.next;
        while (ahead.next != null) {
            ahead = ahead.next;
            behind = behind.next;
        }
        behind.next = behind.next.next;
        return beforeHead.next;
    }
}
