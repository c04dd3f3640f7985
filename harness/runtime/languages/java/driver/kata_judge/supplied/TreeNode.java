package kata_judge.supplied;

public class TreeNode {
    public int val;
    public TreeNode left;
    public TreeNode right;

    /** In level order, as cases write it. */
    @Override
    public String toString() {
        java.util.List<TreeNode> nodes = new java.util.ArrayList<>(java.util.List.of(this));
        for (int at = 0; at < nodes.size() && at < 64; at++) {
            if (nodes.get(at) != null) java.util.Collections.addAll(nodes, nodes.get(at).left, nodes.get(at).right);
        }
        while (nodes.get(nodes.size() - 1) == null) nodes.remove(nodes.size() - 1);
        java.util.StringJoiner text = new java.util.StringJoiner(", ", "tree [", nodes.size() > 16 ? ", \u2026]" : "]");
        for (TreeNode node : nodes.subList(0, Math.min(16, nodes.size()))) text.add(node == null ? "null" : String.valueOf(node.val));
        return text.toString();
    }

    public TreeNode() {}

    public TreeNode(int val) {
        this.val = val;
    }

    public TreeNode(int val, TreeNode left, TreeNode right) {
        this.val = val;
        this.left = left;
        this.right = right;
    }
}
