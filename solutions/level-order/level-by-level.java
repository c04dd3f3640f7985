import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        List<TreeNode> nodes = root == null ? List.of() : List.of(root);
        while (!nodes.isEmpty()) {
            List<Integer> values = new ArrayList<>();
            List<TreeNode> children = new ArrayList<>();
            for (TreeNode node : nodes) {
                values.add(node.val);
                if (node.left != null) children.add(node.left);
                if (node.right != null) children.add(node.right);
            }
            levels.add(values);
            nodes = children;
        }
        return levels;
    }
}
