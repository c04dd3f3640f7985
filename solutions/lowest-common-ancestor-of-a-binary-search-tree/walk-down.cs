public class Solution {
    public TreeNode LowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        int low = Math.Min(p.val, q.val), high = Math.Max(p.val, q.val);
        while (root.val < low || root.val > high) root = root.val < low ? root.right : root.left;
        return root;
    }
}
