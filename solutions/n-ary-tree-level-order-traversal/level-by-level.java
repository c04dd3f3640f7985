import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<Integer>> levelOrder(Node root) {
        List<List<Integer>> levels = new ArrayList<>();
        List<Node> level = root == null ? List.of() : List.of(root);
        while (!level.isEmpty()) {
            List<Integer> values = new ArrayList<>();
            List<Node> below = new ArrayList<>();
            for (Node node : level) {
                values.add(node.val);
                below.addAll(node.children);
            }
            levels.add(values);
            level = below;
        }
        return levels;
    }
}
