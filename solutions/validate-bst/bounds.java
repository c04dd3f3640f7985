class Solution {
    public boolean isValidBST(TreeNode root) {
        // A node may hold any int, so the first bounds have to be wider.
        return liesBetween(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean liesBetween(TreeNode node, long low, long high) {
        if (node == null) return true;
        if (node.val <= low || node.val >= high) return false;
        return liesBetween(node.left, low, node.val) && liesBetween(node.right, node.val, high);
    }
}
