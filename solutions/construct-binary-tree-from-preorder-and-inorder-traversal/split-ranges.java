import java.util.HashMap;
import java.util.Map;

class Solution {
    private final Map<Integer, Integer> places = new HashMap<>();
    private int next;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int place = 0; place < inorder.length; place++) places.put(inorder[place], place);
        next = 0;
        return build(preorder, 0, inorder.length);
    }

    // The subtree whose values are inorder[start] up to, but not including, inorder[end].
    private TreeNode build(int[] preorder, int start, int end) {
        if (start == end) return null;
        TreeNode node = new TreeNode(preorder[next++]);
        int place = places.get(node.val);
        node.left = build(preorder, start, place);
        node.right = build(preorder, place + 1, end);
        return node;
    }
}
