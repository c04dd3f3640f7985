public class Solution {
    public bool HasCycle(ListNode head) {
        for (ListNode slow = head, fast = head; fast?.next != null;) {
            (slow, fast) = (slow.next, fast.next.next);
            if (slow == fast) return true;
        }
        return false;
    }
}
