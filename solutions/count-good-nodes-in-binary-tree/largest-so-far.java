class Solution {
    public int goodNodes(TreeNode root) {
        return countGood(root, root.val);
    }

    private int countGood(TreeNode node, int largestAbove) {
        if (node == null) return 0;
        int largest = Math.max(largestAbove, node.val);
        return (node.val >= largestAbove ? 1 : 0) + countGood(node.left, largest) + countGood(node.right, largest);
    }
}
