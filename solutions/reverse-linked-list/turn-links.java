class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode reversed = null;
        ListNode rest = head;
        while (rest != null) {
            ListNode node = rest;
            rest = node.next;
            node.next = reversed;
            reversed = node;
        }
        return reversed;
    }
}
