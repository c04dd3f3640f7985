class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = root.val;
        gain(root);
        return best;
    }

    // The most that a path from above can gain by going on into this subtree.
    private int gain(TreeNode node) {
        if (node == null) return 0;
        int left = gain(node.left);
        int right = gain(node.right);
        best = Math.max(best, node.val + left + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
