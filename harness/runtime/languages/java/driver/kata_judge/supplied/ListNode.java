package kata_judge.supplied;

public class ListNode {
    public int val;
    public ListNode next;

    /** The values in order. A cycle is cut short like any long list. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        ListNode node = this;
        for (int count = 0; node != null && count < 16; count++, node = node.next) text.append(node.val).append(" \u2192 ");
        return text + (node == null ? "null" : "\u2026");
    }

    public ListNode() {}

    public ListNode(int val) {
        this.val = val;
    }

    public ListNode(int val, ListNode next) {
        this.val = val;
        this.next = next;
    }
}
