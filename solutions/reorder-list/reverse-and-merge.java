class Solution {
    public void reorderList(ListNode head) {
        ListNode middle = head;
        for (ListNode fast = head; fast.next != null && fast.next.next != null; fast = fast.next.next) {
            middle = middle.next;
        }
        ListNode front = head;
        ListNode back = reverse(middle.next);
        middle.next = null;
        while (back != null) {
            ListNode moved = back;
            back = moved.next;
            moved.next = front.next;
            front.next = moved;
            front = moved.next;
        }
    }

    private static ListNode reverse(ListNode head) {
        ListNode reversed = null;
        while (head != null) {
            ListNode node = head;
            head = node.next;
            node.next = reversed;
            reversed = node;
        }
        return reversed;
    }
}
