public class Codec {
    public string serialize(TreeNode root) {
        var tokens = new List<string>();
        void Write(TreeNode node) {
            tokens.Add(node?.val.ToString() ?? "#");
            if (node == null) return;
            Write(node.left);
            Write(node.right);
        }
        Write(root);
        return string.Join(",", tokens);
    }

    public TreeNode deserialize(string data) {
        var tokens = new Queue<string>(data.Split(','));
        TreeNode Read() => int.TryParse(tokens.Dequeue(), out int val) ? new TreeNode(val, Read(), Read()) : null;
        return Read();
    }
}
