// For a solution that defines no TreeNode. `kata_tree_value` is declared first.
struct TreeNode {
  kata_tree_value val;
  TreeNode *left, *right;
  TreeNode() : val(), left(nullptr), right(nullptr) {}
  TreeNode(kata_tree_value val, TreeNode *left = nullptr, TreeNode *right = nullptr) : val(val), left(left), right(right) {}
};
