public class Solution {
    public Node CloneGraph(Node node) {
        if (node == null) return null;
        var copies = new Dictionary<Node, Node> { [node] = new Node(node.val) };
        var queue = new Queue<Node>(copies.Keys);
        while (queue.TryDequeue(out Node original)) {
            foreach (Node neighbor in original.neighbors) {
                if (copies.TryAdd(neighbor, new Node(neighbor.val))) queue.Enqueue(neighbor);
                copies[original].neighbors.Add(copies[neighbor]);
            }
        }
        return copies[node];
    }
}
