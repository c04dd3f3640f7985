import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> path = new ArrayDeque<>();
        TreeNode next = root;
        for (int place = 1; ; place++) {
            for (; next != null; next = next.left) path.push(next);
            TreeNode node = path.pop();
            if (place == k) return node.val;
            next = node.right;
        }
    }
}
