public class Solution {
    public Node CopyRandomList(Node head) {
        var copies = new Dictionary<Node, Node>();
        for (Node node = head; node != null; node = node.next) copies[node] = new Node(node.val);
        Node CopyOf(Node node) => node == null ? null : copies[node];
        foreach (var (original, copy) in copies) {
            copy.next = CopyOf(original.next);
            copy.random = CopyOf(original.random);
        }
        return CopyOf(head);
    }
}
