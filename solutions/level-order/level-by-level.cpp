#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        vector<TreeNode*> nodes;
        if (root) nodes.push_back(root);
        while (!nodes.empty()) {
            levels.emplace_back();
            vector<TreeNode*> children;
            for (TreeNode* node : nodes) {
                levels.back().push_back(node->val);
                if (node->left) children.push_back(node->left);
                if (node->right) children.push_back(node->right);
            }
            nodes.swap(children);
        }
        return levels;
    }
};
