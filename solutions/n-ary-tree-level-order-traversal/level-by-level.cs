public class Solution {
    public IList<IList<int>> LevelOrder(Node root) {
        var levels = new List<IList<int>>();
        var level = root == null ? new List<Node>() : new List<Node> { root };
        while (level.Count > 0) {
            levels.Add(level.Select(node => node.val).ToList());
            level = level.SelectMany(node => node.children).ToList();
        }
        return levels;
    }
}
