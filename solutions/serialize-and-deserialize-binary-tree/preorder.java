import java.util.Arrays;
import java.util.Iterator;
import java.util.StringJoiner;

class Codec {
    public String serialize(TreeNode root) {
        StringJoiner tokens = new StringJoiner(",");
        write(root, tokens);
        return tokens.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(",")).iterator());
    }

    private void write(TreeNode node, StringJoiner tokens) {
        tokens.add(node == null ? "#" : Integer.toString(node.val));
        if (node == null) return;
        write(node.left, tokens);
        write(node.right, tokens);
    }

    private TreeNode read(Iterator<String> tokens) {
        String token = tokens.next();
        if (token.equals("#")) return null;
        TreeNode node = new TreeNode(Integer.parseInt(token));
        node.left = read(tokens);
        node.right = read(tokens);
        return node;
    }
}
