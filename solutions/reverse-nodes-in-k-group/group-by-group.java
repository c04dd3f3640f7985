class Solution {
    public ListNode reverseKGroup(ListNode head, int k) {
        ListNode beforeHead = new ListNode(0, head);
        ListNode before = beforeHead;
        while (true) {
            ListNode last = before;
            for (int step = 0; step < k && last != null; step++) last = last.next;
            if (last == null) return beforeHead.next;
            ListNode first = before.next;
            // Building onto the node after the group joins that end at once.
            ListNode reversed = last.next;
            ListNode rest = first;
            while (reversed != last) {
                ListNode node = rest;
                rest = node.next;
                node.next = reversed;
                reversed = node;
            }
            before.next = last;
            before = first;
        }
    }
}
